"""A proof's measurements as bars, beside a line at what a correct function gives."""

import math

from algoscan.core.model import Plot
from algoscan.reports.html.markup import Markup, tag

_WIDTH = 640
_LEFT, _TOP, _BOTTOM = 64, 12, 176
_LETTER_WIDTH, _LINE_HEIGHT = 7, 14  # at most, in the size that page.css sets


def figure(plot: Plot) -> Markup:
    values = [value if math.isfinite(value) else 0.0 for value in plot.values]
    low, high = min(0, plot.expected, *values), max(0, plot.expected, *values)
    step = (_WIDTH - _LEFT - 8) / max(1, len(values))
    longest = max(map(len, plot.labels), default=0) * _LETTER_WIDTH
    # Labels that do not fit side by side stand upright, and thin out only if that is not enough.
    is_upright = longest > step
    every = math.ceil(_LINE_HEIGHT / step) if is_upright else 1
    full_height = _BOTTOM + (longest if is_upright else _LINE_HEIGHT) + 30

    def y(value: float) -> float:
        return round(_BOTTOM - (value - low) / ((high - low) or 1) * (_BOTTOM - _TOP), 1)

    marks = []
    for at, (label, value) in enumerate(zip(plot.labels, values, strict=False)):
        x = round(_LEFT + at * step, 1)
        top, height = min(y(value), y(0)), round(abs(y(value) - y(0)), 1)
        marks.append(
            tag(
                "rect",
                tag("title", f"{label}: {value:.4g}"),
                x=round(x + step * 0.12, 1),
                y=top,
                width=round(step * 0.76, 1),
                height=height,
            )
        )
        middle = round(x + step / 2, 1)
        if not is_upright:
            marks.append(tag("text", label, x=middle, y=_BOTTOM + 16, text_anchor="middle"))
        elif at % every == 0:
            turned = f"translate({middle + 4} {_BOTTOM + 6}) rotate(-90)"
            marks.append(tag("text", label, transform=turned, text_anchor="end"))
    marks += [
        tag("text", f"{tick:.3g}", x=_LEFT - 6, y=y(tick) + 4, text_anchor="end")
        for tick in dict.fromkeys((low, 0, high))
    ]
    marks += [
        tag("line", x1=_LEFT, x2=_WIDTH - 8, y1=y(plot.expected), y2=y(plot.expected)),
        tag("text", plot.x_label, x=(_LEFT + _WIDTH) // 2, y=full_height - 6, text_anchor="middle"),
        tag(
            "text",
            plot.y_label,
            transform=f"translate(14 {(_TOP + _BOTTOM) // 2}) rotate(-90)",
            text_anchor="middle",
        ),
    ]
    spoken = ", ".join(
        f"{label}: {value:.3g}" for label, value in zip(plot.labels, values, strict=False)
    )
    drawing = tag(
        "svg",
        marks,
        viewBox=f"0 0 {_WIDTH} {full_height}",
        role="img",
        aria_label=f"{plot.title}. {spoken}",
    )
    return tag(
        "figure",
        drawing,
        tag(
            "figcaption",
            f"{plot.title}. The dashed line marks the correct value, {plot.expected:.3g}.",
        ),
    )
