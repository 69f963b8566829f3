"""What to write instead of a flat distance, in the site's own names and language."""

from algoscan.evidence.geo.axes import named_axis
from algoscan.evidence.geo.names import Axis
from algoscan.evidence.geo.sql import statement_of
from algoscan.evidence.geo.tracing import home
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value

_COSINES = {
    "cpp": "std::cos({} * M_PI / 180)",
    "csharp": "Math.Cos({} * Math.PI / 180)",
    "go": "math.Cos({} * math.Pi / 180)",
    "java": "Math.cos(Math.toRadians({}))",
    "javascript": "Math.cos({} * Math.PI / 180)",
    "kotlin": "cos(Math.toRadians({}))",
    "php": "cos(deg2rad({}))",
    "python": "math.cos(math.radians({}))",
    "ruby": "Math.cos({} * Math::PI / 180)",
    "rust": "{}.to_radians().cos()",
    "sql": "cos(radians({}))",
}


def cosine_at(site: Node) -> str:
    """The cosine of the latitude that is written nearest to a site."""
    around = statement_of(site) if isinstance(site, Phrase) else home(site)
    names = around.find(Kind.NAME, Kind.MEMBER, Kind.INDEX, Kind.CALL)
    latitudes = [
        node
        for node in names
        if node.parent.target is not node and len(node.text) < 30
        if (reading := named_axis(Value(node))) and reading.axis is Axis.LAT
    ]
    nearest = min(latitudes, key=lambda node: abs(node.start - site.start), default=None)
    return _COSINES[site.language].format(nearest.text if nearest else "latitude")


def east_west_fix(site: Node) -> str:
    return (
        f"Multiply the difference in longitude by `{cosine_at(site)}`, and nothing else by it. "
        "Beyond a few hundred kilometres, use a haversine instead."
    )


def projecting_fix(measure: Node, geometries: list[Node], *, in_database: bool) -> str:
    named = " and ".join(f"`{each.brief}`" for each in geometries[:2] if each)
    if isinstance(measure, Phrase):
        return f"Cast {named} to `geography`, so that the measure is in metres."
    if in_database:
        return f"Wrap {named} in `cast(..., Geography)`, so that the measure is in metres."
    return (
        f"Project {named} to a metric system, such as the local UTM zone, before `{measure.name}`."
    )
