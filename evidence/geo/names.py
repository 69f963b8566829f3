"""What a name says about an axis or a unit."""

import math
import re
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from algoscan.evidence.names import vocabulary, words
from algoscan.evidence.syntax import Node


class Axis(StrEnum):
    LAT = "latitude"
    LON = "longitude"
    BEARING = "bearing"

    @property
    def other(self) -> "Axis":
        return Axis.LON if self is Axis.LAT else Axis.LAT


# Angles are counted in degrees, and lengths in metres.
DEGREE, RADIAN = 1.0, 180 / math.pi
METRES = {
    "metres": 1.0,
    "kilometres": 1000.0,
    "miles": 1609.344,
    "nautical miles": 1852.0,
    "feet": 0.3048,
}
EARTH_RADIUS = 6_371_000.0
METRES_PER_DEGREE = EARTH_RADIUS / RADIAN

_UNIT_WORDS = {
    word: METRES[unit]
    for unit, spellings in {
        "metres": "m meter meters metre metres",
        "kilometres": "km kms kilometer kilometers kilometre kilometres",
        "miles": "mi mile miles",
        "nautical miles": "nm nmi nautical nauticalmiles",
        "feet": "ft feet",
    }.items()
    for word in spellings.split()
}
_ANGLE_WORDS = {
    **dict.fromkeys(("deg", "degs", "degree", "degrees", "dd"), DEGREE),
    **dict.fromkeys(("rad", "rads", "radian", "radians"), RADIAN),
}
_AXIS_WORD = re.compile(
    r"(d|delta|min|max|sw|ne|nw|se|r|start|end|src|dst|geo|gps|my)?"
    r"(lat|latitude|lon|lng|long|longitude)s?(min|max|rad|deg|diff)?"
)
_COMPASS = {"west": Axis.LON, "east": Axis.LON, "south": Axis.LAT, "north": Axis.LAT}
_BEARINGS = vocabulary("azimuth azimuths bearing bearings brng cog hdg heading headings")
_DELTAS = vocabulary(
    """buffer change d delta diff difference dist distance drift error extent gap half margin
    offset pad padding radius range reach res resolution shift size span spread step threshold
    tolerance width"""
)
_LOW, _HIGH = (
    vocabulary("left lo low lower min sw west"),
    vocabulary("east hi high max ne right upper"),
)
_QUALIFIERS = vocabulary(
    """a avg b bound bottom c center centre coord dec decimal dest dst e edge end f float from i
    in j mean mid n new north now num nw old origin param prev r raw s se south src start str sum
    to top total true val value values w"""
)
_TRAILING = _QUALIFIERS | _LOW | _HIGH | _DELTAS | frozenset(_ANGLE_WORDS)
_NOT_A_VALUE = vocabulary(
    "by cos cosine count has idx index invalid is num per sin sine tan valid validate with"
)
_AFTER_A_UNIT = vocabulary("apart away between driven from left remaining to traveled travelled")
_NOT_A_LENGTH = vocabulary(
    """cost factor fare fee fifty five format half hundred is one per price rate ratio scale sq
    square ten three twenty two area use"""
)
_HAS_LAT = re.compile(
    r"(?i:latitude)|(?:\b|_|\bd|min|max)lats?(?![a-z])|Lats?(?![a-z])|LAT(?![A-Z])"
)
_HAS_LON = re.compile(
    r"(?i:longitude)|(?:\b|_|\bd|min|max)l(?:on|ng)s?(?![a-z])|L(?:on|ng)s?(?![a-z])|L(?:ON|NG)(?![A-Z])"
)
_NAVIGATES = re.compile(r"(?i)\b360|compass|degree|deg\b|bearing|azimuth|gps|knots|vessel|aircraft")
_PROJECTED = re.compile(r"(?i)easting|northing|\butm|pixel|\benu\b|\bned\b|\bwall|\broom|\bmaze")


@dataclass(frozen=True)
class Meaning:
    axis: Axis
    word: str  # the word that names the axis
    is_delta: bool = False
    edge: str = ""  # "low" or "high", for the side of a box
    unit: float | None = None

    @property
    def is_compass_point(self) -> bool:
        return self.word in _COMPASS


def meaning(name: str, place: Node) -> Meaning | None:
    """The axis that a name stands for, where its file bears that reading out."""
    found = _spelt(name)
    return found if found and _is_borne_out(found, name, place) else None


def axis_named(name: str) -> Axis | None:
    """The axis of a name that stands beside the other's, which bears it out."""
    found = _spelt(name)
    return found.axis if found and not found.is_delta and not found.is_compass_point else None


def axes_in(name: str) -> set[Axis]:
    return {axis for word in _split(name) if (axis := _axis_of_word(word))}


def _is_borne_out(found: Meaning, name: str, place: Node) -> bool:
    """`lat` is also latency, `lng` a language, `long` a size and `heading` a title."""
    if found.word in ("latitude", "longitude"):
        return True
    has_lat, has_lon = says(place, _HAS_LAT), says(place, _HAS_LON)
    if found.axis is Axis.BEARING:
        is_plain = found.word.startswith(("bearing", "azimuth", "wind")) or found.unit is not None
        return is_plain or (has_lat and has_lon) or says(place, _NAVIGATES)
    if found.is_compass_point:
        is_box = says(place, r"(?i)west") and says(place, r"(?i)east")
        return is_box and (
            has_lon or (says(place, "(?i)south|180") and not says(place, _PROJECTED))
        )
    if found.word == "long":
        twin = name.replace("long", "lat").replace("Long", "Lat").replace("LONG", "LAT")
        return says(place, rf"\b{re.escape(twin)}\b")
    if found.axis is Axis.LAT:
        return has_lon or says(
            place, r"(?i)latitude|\bcos\b|[._(, $]long\d?\b(?! +\w)|Long\d?\b\s*[,)]"
        )
    return has_lat or says(place, r"(?i)longitude|\b(180|360)\b|(\b|_)west(\b|_)")


def says(place: Node, pattern: str | re.Pattern[str]) -> bool:
    """Whether the text of a node's file matches."""
    memo, key = place.file.memo, ("says", pattern)
    if key not in memo:
        memo[key] = bool(re.search(pattern, place.file.text))
    return bool(memo[key])


def _split(name: str) -> list[str]:
    """The words of a name, with `dlat` and `lonmin` taken apart."""
    parts: list[str] = []
    for word in words(name):
        fused = _AXIS_WORD.fullmatch(word)
        parts += filter(None, fused.groups()) if fused else [word]
    return parts


def _axis_of_word(word: str) -> Axis | None:
    if word in ("lat", "latitude"):
        return Axis.LAT
    return Axis.LON if word in ("lon", "lng", "long", "longitude") else None


@lru_cache(maxsize=16384)
def _spelt(name: str) -> Meaning | None:
    parts = _split(name)
    if " " in name or _NOT_A_VALUE.intersection(parts) or pair_order(name):
        return None
    head = _head(parts)
    if head is None:
        return None
    word, axis = head
    edge = "low" if _LOW.intersection(parts) else "high" if _HIGH.intersection(parts) else ""
    unit = next((_ANGLE_WORDS[part] for part in reversed(parts) if part in _ANGLE_WORDS), None)
    is_delta = bool(_DELTAS.intersection(parts)) or (axis is Axis.BEARING and "turn" in parts)
    return Meaning(axis, word, is_delta, edge, unit)


def _head(parts: list[str]) -> tuple[str, Axis] | None:
    """The axis word, when only qualifiers follow it: `latMin` is a latitude, `latField` is not."""
    for at, word in enumerate(parts):
        rest = parts[at + 1 :]
        is_head = _TRAILING.issuperset(rest)
        if (axis := _axis_of_word(word)) and is_head:
            return word, axis
        is_angle = word in ("course", "track", "direction") and bool(set(rest) & set(_ANGLE_WORDS))
        if word in _BEARINGS or is_angle:
            if is_head or rest[0] in ("to", "from", "between", "of"):
                return word, Axis.BEARING
        elif word in ("dir", "direction", "directions") and "wind" in parts[:at] and is_head:
            return "wind", Axis.BEARING
    points = [word for word in parts if word in _COMPASS]
    if len(points) == 1 and _TRAILING.issuperset(parts[parts.index(points[0]) :]):
        return points[0], _COMPASS[points[0]]
    return None


@lru_cache(maxsize=16384)
def pair_order(name: str) -> tuple[Axis, Axis] | None:
    """The order that `latLng` or `lonlat` spells."""
    spaced = re.sub(r"(?i)(lat|lon|lng)(?=lat|lon|lng)", r"\1_", name)
    axes = [axis for word in _split(spaced) if (axis := _axis_of_word(word))]
    return (axes[-2], axes[-1]) if len(axes) > 1 and axes[-2] is not axes[-1] else None


def unit_of_word(word: str) -> float | None:
    """Metres per unit, for the value of an option such as `units: "km"`."""
    return _UNIT_WORDS.get(re.sub(r"[^a-z]", "", word.lower()))


@lru_cache(maxsize=16384)
def length_unit(name: str) -> float | None:
    """Metres per unit of what `radiusKm` or `miles_away` holds. `KM_PER_MILE` is no length."""
    parts = list(words(name))
    if parts[-2:] in (["nautical", "miles"], ["nautical", "mile"]):
        parts.pop()
    units = [part for part in parts if part in _UNIT_WORDS]
    if (
        not units
        or " " in name
        or _NOT_A_LENGTH.intersection(parts)
        or re.search(r"\d_?[KkMm]|[mM]2$", name)
    ):
        return None
    if len(parts) == 1:
        return (
            None if name.isupper() or parts[0] in ("m", "mi", "nm", "ft") else _UNIT_WORDS[parts[0]]
        )
    if len(units) > 1 or set(parts) & set(_ANGLE_WORDS):
        return None
    leads = parts[0] == units[0] != "m" and parts[1] in _AFTER_A_UNIT and parts[-1] != "to"
    is_factor = leads and parts[1] == "to" and bool(_spelt(name) or "pixels" in parts)
    if (parts[-1] == units[0] or leads) and not is_factor:
        return _UNIT_WORDS[units[0]]
    return None


def is_conversion(function: str) -> bool:
    """`metersToText` takes metres, and gives something else."""
    parts = words(function)
    return len(parts) > 2 and parts[0] in _UNIT_WORDS and parts[1] == "to"


def angle_unit(name: str) -> float | None:
    """Degrees per unit, when a name ends in one."""
    parts = words(name)
    return _ANGLE_WORDS.get(parts[-1]) if parts and "per" not in parts else None


def is_near(value: float, wanted: float, tolerance: float = 0.012) -> bool:
    return abs(abs(value) - wanted) <= wanted * tolerance


def unit_name(metres: float) -> str:
    """The unit of this many metres; empty when there is none."""
    return next((name for name, size in METRES.items() if is_near(metres, size)), "")
