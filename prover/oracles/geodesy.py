"""V605 to V607: distances, axis order and wrap-around, against geographiclib."""

import math
import re
from collections.abc import Iterator
from typing import Any

from algoscan.core.model import Plot
from algoscan.prover.containment import CannotRunError
from algoscan.prover.oracles.trial import Answer, Roles, Showing, Trial, ids_in
from algoscan.prover.values import is_mapping, is_number, show, show_call, walk
from algoscan.prover.verdicts import Breach

_METRES = {"m": 1.0, "km": 1000.0, "mi": 1609.344, "nmi": 1852.0}
_LATITUDES = (0.0, 30.0, -45.0, 60.0, 75.0)
_SPHERE_ERROR = 0.01  # a sphere differs from the ellipsoid by up to 0.56%
_NO_UNIT_ERROR = 0.05  # a squared distance doubles that, and a price rounds it
_LEG_METRES = 50_000
_START_LON = 10.0


def _leg(lat: float, azimuth: float, metres: float, lon: float = _START_LON) -> Roles:
    from geographiclib.geodesic import Geodesic

    end = Geodesic.WGS84.Direct(lat, lon, azimuth, metres)
    ends = {"lat2": round(end["lat2"], 9), "lon2": round(end["lon2"], 9)}
    return {"lat1": lat, "lon1": lon, **ends, "radius": 5}


def _number(answer: Answer) -> float:
    numbers = [part for part in walk(answer.required()) if is_number(part)]
    if answer.value == {"$number": "NaN"}:
        return math.nan
    if len(numbers) != 1:
        raise answer.unusable("which is not one number")
    return float(numbers[0])


def _scale(trial: Trial) -> tuple[float, float, str]:
    """What the function should give for the standard leg, how nearly, and on what authority."""
    answer = trial.ask(**_leg(0, 0, _LEG_METRES))
    north, shorter = _number(answer), _number(trial.ask(**_leg(0, 0, _LEG_METRES / 5)))
    if not 0 <= shorter < north and "unit" not in trial.settings:
        raise answer.unusable("and its result does not grow with distance")
    lengths = ((north, _LEG_METRES), (shorter, _LEG_METRES / 5))
    fitting = (
        unit
        for unit, size in _METRES.items()
        if all(abs(given * size / metres - 1) < _SPHERE_ERROR for given, metres in lengths)
    )
    if unit := trial.settings.get("unit") or next(fitting, None):
        # A rounded constant such as 110 km a degree is no defect of the kind looked for.
        allowed = _SPHERE_ERROR * (1 if "unit" in trial.settings else 2)
        return _LEG_METRES / _METRES[unit], trial.settings.get("tolerance", allowed), f" {unit}"
    return north, trial.settings.get("tolerance", _NO_UNIT_ERROR), ", as for the same length north"


def _lengths(trial: Trial, legs: dict[str, Roles]) -> Showing:
    due, tolerance, unit = _scale(trial)
    answers = {label: trial.ask(**leg) for label, leg in legs.items()}
    ratios = {label: _number(answer) / due for label, answer in answers.items()}
    errors = {label: abs(r - 1) if math.isfinite(r) else math.inf for label, r in ratios.items()}
    worst = max(errors, key=errors.__getitem__)
    if errors[worst] <= tolerance:
        return Showing(f"{len(legs)} legs are within {errors[worst]:.2%} of geographiclib")
    note = f"{errors[worst]:.0%} from geographiclib's {_LEG_METRES // 1000} km, {worst}"
    values = tuple(round(r, 3) if math.isfinite(r) else 0 for r in ratios.values())
    plot = Plot(
        "Distance against geographiclib",
        "heading and latitude",
        "times the truth",
        tuple(legs),
        values,
        1,
    )
    return Showing(breach=answers[worst].breaks(f"{due:.6g}{unit}", note).breach, plot=plot)


def distance(trial: Trial) -> Showing:
    if isinstance(trial.ask(**_leg(0, 0, 1)).required(), bool):
        return within(trial)
    headings = {"north": 0, "north-east": 45, "east": 90}
    legs = {
        f"{name} from {lat:g}°": _leg(lat, azimuth, _LEG_METRES)
        for lat in _LATITUDES
        for name, azimuth in headings.items()
    }
    return _lengths(trial, legs)


def _to_places(trial: Trial, *legs: Roles) -> Answer:
    """A call from where the legs start to where they end: one point, or a list of rows."""
    rows = [trial.row(i, lat=leg["lat2"], lon=leg["lon2"]) for i, leg in enumerate(legs)]
    return trial.ask(**legs[0], items=rows)


def nearest(trial: Trial) -> Showing:
    """Of a place to the north and one to the east, the nearer must come first."""

    def ask(lat: float, north: float, east: float) -> tuple[Answer, bool]:
        answer = _to_places(trial, _leg(lat, 0, north), _leg(lat, 90, east))
        return answer, ids_in(answer.required())[:1] == [int(east < north)]

    for north, east in ((800, 1000), (1000, 800)):
        control, is_right = ask(0, north, east)
        if not is_right:
            raise control.unusable("which does not put the nearer place first")
        for lat in _LATITUDES[1:]:
            answer, is_right = ask(lat, north, east)
            if not is_right:
                gaps = f"the first is {north} m to the north, the second {east} m to the east"
                return answer.breaks("the nearer place", gaps)
    return Showing(f"the nearer of two places comes first at {len(_LATITUDES)} latitudes")


def within(trial: Trial) -> Showing:
    """A test of nearness must change its answer at one distance, in any direction."""

    def is_near(lat: float, azimuth: float, metres: float) -> bool:
        value = _to_places(trial, _leg(lat, azimuth, metres)).required()
        return value if isinstance(value, bool) else bool(ids_in(value))

    def reach(lat: float, azimuth: float) -> float:
        near, far = 0.01, 3e6
        if (close := is_near(lat, azimuth, near)) == is_near(lat, azimuth, far):
            raise CannotRunError("it answers alike for points side by side and 3,000 km apart")
        while far / near > 1.001:
            middle = math.sqrt(near * far)
            near, far = (middle, far) if is_near(lat, azimuth, middle) == close else (near, middle)
        return near

    north = reach(0, 0)
    for lat in (0, 30, -45, 60):
        east = reach(lat, 90)
        if abs(east / north - 1) > trial.settings.get("tolerance", _NO_UNIT_ERROR):
            call = show_call(_to_places(trial, _leg(lat, 90, math.sqrt(east * north))).args)
            wanted = f"a reach of {north:,.0f} m, as northwards at the equator"
            return Showing(breach=Breach(call, wanted, f"reaches {east:,.0f} m east at {lat}°"))
    return Showing(f"its reach is {north:,.0f} m at four latitudes")


def _pairs(value: Any, declared: str) -> Iterator[tuple[Any, Any, str]]:
    """Longitude, latitude and the form that says which is which."""
    for part in walk(value):
        if isinstance(part, str):
            for x, y in re.findall(r"(?i)point\s*\(\s*(-?[\d.]+)[ ,]+(-?[\d.]+)", part):
                yield float(x), float(y), "longitude first, as WKT has it"
        if declared and not isinstance(part, dict):
            found = map(float, re.findall(r"-?\d+\.\d+", part)) if isinstance(part, str) else part
            pair = list(found) if isinstance(part, str | list) else []
            if len(pair) == 2:
                lon, lat = pair if declared == "lon-lat" else pair[::-1]
                yield lon, lat, f"the order {declared}"
        if is_mapping(part):
            yield from _named_pairs({key.lower(): field for key, field in part.items()})


def _named_pairs(fields: dict[str, Any]) -> Iterator[tuple[Any, Any, str]]:
    for position in walk(fields.get("coordinates")):
        if isinstance(position, list) and len(position) >= 2:
            yield position[0], position[1], "longitude first, as GeoJSON has it"
    for lon, lat in (("x", "y"), ("lon", "lat"), ("lng", "lat"), ("longitude", "latitude")):
        if lon in fields and lat in fields:
            yield fields[lon], fields[lat], f"the longitude in `{lon}`"


def axis_order(trial: Trial) -> Showing:
    lat, lon = 12.25, -77.5  # each is valid as the other, so that no validator hides a swap
    answer = trial.ask(lat=lat, lon=lon, items=[trial.row(0, lat=lat, lon=lon)])
    pairs = list(_pairs(answer.required(), trial.settings.get("axes", "")))
    for *pair, form in pairs:
        if pair == [lat, lon]:
            return answer.breaks(form, f"latitude {lat} and longitude {lon} arrive swapped")
    if not any(pair == [lon, lat] for *pair, _ in pairs):
        raise answer.unusable("which does not say which axis is which")
    return Showing(f"latitude {lat} and longitude {lon} arrive in their places")


def _wrapped(lon: float) -> float:
    return (lon + 180) % 360 - 180


def box(trial: Trial) -> Showing:
    """Turning the globe under a box and its points must change nothing."""

    def ask(centre: float, offset: float) -> tuple[Answer, Any]:
        point = {"lat": 1.5, "lon": _wrapped(centre + offset)}
        edges = {"west": _wrapped(centre - 10), "east": _wrapped(centre + 10)}
        answer = trial.ask(**point, **edges, south=-5.0, north=5.0, items=[trial.row(0, **point)])
        value = answer.required()
        return answer, value if isinstance(value, bool) else len(value) if isinstance(
            value, list
        ) else ids_in(value)

    offsets = (-5.0, 5.0, -30.0, 30.0)
    controls = [ask(20, offset) for offset in offsets]
    if controls[0][1] == controls[2][1]:
        raise controls[0][0].unusable("for a point inside the box and for one outside alike")
    for offset, (control, wanted) in zip(offsets, controls, strict=True):
        answer, seen = ask(180, offset)
        if seen != wanted:
            where = "inside" if abs(offset) < 10 else "outside"
            expected = (
                show(control.value) if isinstance(wanted, bool) else f"the point to be {where}"
            )
            return answer.breaks(expected, f"the point lies {where} a box that crosses ±180°")
    return Showing("a box across ±180° holds the same points as one that does not cross")


def angle(trial: Trial) -> Showing:
    """Two bearings must compare alike on either side of north."""
    seen = set()
    for gap in (4.0, -4.0, 20.0, -20.0, 100.0):
        control = trial.ask(**{"from": 180 - gap / 2, "to": 180 + gap / 2})
        answer = trial.ask(**{"from": -gap / 2 % 360, "to": gap / 2 % 360})
        wanted, actual = control.required(), answer.required()
        seen.add(show(wanted))
        close = is_number(wanted) and is_number(actual) and abs(wanted - actual) < 1e-6
        if is_number(wanted) and abs(wanted - 180) < 1e-6:
            return _mean_bearing(answer)
        if wanted != actual and not close:
            return answer.breaks(show(wanted), f"as it gives for {show_call(control.args)}")
    if len(seen) == 1:
        raise control.unusable("as it did for every pair of bearings")
    return Showing("bearings on either side of north compare as any others do")


def _mean_bearing(answer: Answer) -> Showing:
    if abs(_wrapped(_number(answer))) > 1e-6:
        return answer.breaks("0, which lies midway")
    return Showing("the mean of two bearings on either side of north is north")


def midpoint(trial: Trial) -> Showing:
    def ask(centre: float) -> tuple[Answer, list[float]]:
        lons = [_wrapped(centre - 3), _wrapped(centre + 3)]
        rows = [trial.row(i, lat=10.0, lon=lon) for i, lon in enumerate(lons)]
        answer = trial.ask(lat1=10.0, lon1=lons[0], lat2=10.0, lon2=lons[1], items=rows)
        numbers = [part for part in walk(answer.required()) if is_number(part)]
        return answer, [each for each in numbers if abs(_wrapped(each - centre)) < 0.1]

    control, found = ask(40)
    if not found:
        raise control.unusable("which is not the point midway")
    answer, found = ask(179)
    if not found:
        return answer.breaks("longitude 179", "the points lie on either side of ±180°")
    return Showing("the centre of two points on either side of ±180° lies between them")


def offset(trial: Trial) -> Showing:
    """A longitude that is moved east or west must stay within ±180."""
    for lon in (20.0, 179.9999, -179.9999):
        for delta in (50.0, -50.0):
            answer = trial.ask(lat=10.0, lon=lon, delta=delta)
            numbers = [part for part in walk(answer.required()) if is_number(part)]
            outside = any(abs(each) > 180 for each in numbers)
            if not numbers or (outside and lon == 20):
                raise answer.unusable("which is not a position")
            if outside:
                return answer.breaks("longitudes within ±180°")
    return Showing("positions moved across ±180° are wrapped")


def distance_across(trial: Trial) -> Showing:
    ordinary = _lengths(trial, {"east at the equator": _leg(0, 90, _LEG_METRES)})
    if ordinary.breach:
        raise CannotRunError(f"it is wrong away from ±180° too: {ordinary.breach}")
    legs = {
        "east across ±180°": _leg(0, 90, _LEG_METRES, 179.8),
        "west across ±180°": _leg(0, -90, _LEG_METRES, -179.8),
        "over the north pole": _leg(89.8, 0, _LEG_METRES),
    }
    return _lengths(trial, legs)
