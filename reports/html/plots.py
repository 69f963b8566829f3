"""A proof's measurements as bars, beside a line at what a correct function gives."""

import math

from algoscan.core.model import Plot
from algoscan.reports.html.markup import Markup, tag

_WIDTH, _HEIGHT = 560, 220
_LEFT, _TOP, _BOTTOM = 64, 12, 176
_MAX_LABELS = 12


def figure(plot: Plot) -> Markup:
    values = [value if math.isfinite(value) else 0.0 for value in plot.values]
    low, high = min(0, plot.expected, *values), max(0, plot.expected, *values)
    step = (_WIDTH - _LEFT - 8) / max(1, len(values))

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
        if at % math.ceil(len(values) / _MAX_LABELS) == 0:
            marks.append(
                tag("text", label, x=round(x + step / 2, 1), y=_BOTTOM + 16, text_anchor="middle")
            )
    marks += [
        tag("text", f"{tick:.3g}", x=_LEFT - 6, y=y(tick) + 4, text_anchor="end")
        for tick in dict.fromkeys((low, 0, high))
    ]
    marks += [
        tag("line", x1=_LEFT, x2=_WIDTH - 8, y1=y(plot.expected), y2=y(plot.expected)),
        tag("text", plot.x_label, x=(_LEFT + _WIDTH) // 2, y=_HEIGHT - 6, text_anchor="middle"),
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
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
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
