import math

import pytest
from assessing import judge_everything, open_repository

from algoscan.aggregator.joining import one_for_each_question
from algoscan.evidence.domains.geo.quantities import length_in
from algoscan.evidence.domains.geo.units import product_of
from algoscan.evidence.syntax import Kind

GEO = ("GE-1", "GE-2", "GE-3")


def returned(root, expression, before=""):
    text = f"from math import *\ndef f(lat, lon, trip_km):\n    {before}\n    return {expression}\n"
    file = open_repository(root, {"a.py": text}).file("a.py")
    return product_of(next(file.root.find(Kind.RETURN)).target)


def alerts(root, files):
    return [result for result in judge_everything(root, files, GEO) if result.verdict.alerts]


@pytest.mark.parametrize(
    ("expression", "before"),
    [
        ("radians(lat)", ""),
        ("lat / 180 * pi", ""),
        ("0.0174533 * float(lat)", ""),
        ("lat", "lat *= pi / 180"),
        ("lat", "lat, lon = map(radians, (lat, lon))"),
    ],
)
def test_every_spelling_of_a_conversion_gives_one_coefficient(tmp_path, expression, before):
    product = returned(tmp_path, expression, before)
    assert product.angle.axis == "latitude"
    assert product.coefficient == pytest.approx(math.pi / 180, rel=1e-5)


@pytest.mark.parametrize(
    ("expression", "unit"),
    [
        ("trip_km * 1000", "metres"),
        ("trip_km / 1.609", "miles"),
        ("3959 * acos(sin(radians(lat)) * cos(radians(lon)))", "miles"),
        ("trip_km * 2.5", None),
    ],
)
def test_a_length_keeps_track_of_its_unit(tmp_path, expression, unit):
    length = length_in(returned(tmp_path, expression))
    assert (length and length.name) == unit


def test_a_value_that_feeds_itself_ends(tmp_path):
    assert returned(tmp_path, "lat", "while lat: lat = lat * lat + lon").number is None


def test_the_edits_of_a_swap_clear_it(tmp_path):
    line = "export const pin = (p) => ({ type: 'Point', coordinates: [p.lat, Number(p.lng)] });"
    (alert,) = alerts(tmp_path, {"a.js": line})
    for edit in sorted(alert.edits, key=lambda edit: edit.location, reverse=True):
        place = edit.location
        line = line[: place.column - 1] + edit.replacement + line[place.end_column - 1 :]
    assert "[Number(p.lng), p.lat]" in line
    assert not alerts(tmp_path, {"a.js": line})


def test_a_helper_is_reported_at_the_call_that_breaks_it(tmp_path):
    files = {
        "shapes.py": "def point(a, b):\n    return {'type': 'Point', 'coordinates': [a, b]}\n",
        "pins.py": "from shapes import point\n"
        "def right(p):\n    return point(p.lon, p.lat)\n"
        "def wrong(p):\n    return point(p.lat, p.lon)\n",
    }
    (alert,) = alerts(tmp_path, files)
    assert (alert.location.path, alert.location.line) == ("pins.py", 5)
    assert alert.facts[0].location.path == "shapes.py"


@pytest.mark.parametrize(("driver", "count"), [("psycopg", 1), ("mysqlclient", 0)])
def test_wkt_in_srid_4326_is_not_judged_on_mysql(tmp_path, driver, count):
    query = "def f(lat, lon):\n    return f\"ST_GeomFromText('POINT({lat} {lon})', 4326)\"\n"
    assert len(alerts(tmp_path, {"requirements.txt": driver, "a.py": query})) == count


@pytest.mark.parametrize(
    ("distance", "severity"),
    [("trip_km", "medium"), ("geodesic(a, b).km", "high")],
)
def test_an_alert_on_names_alone_is_not_high(tmp_path, distance, severity):
    text = f"def near(a, b, trip_km, radius_metres):\n    return {distance} < radius_metres\n"
    (alert,) = alerts(tmp_path, {"a.py": text})
    assert alert.severity == severity


@pytest.mark.parametrize(("route", "severity"), [("", "medium"), ("@app.get('/near')\n", "high")])
def test_an_alert_that_nothing_is_seen_to_reach_is_not_high(tmp_path, route, severity):
    text = "def _near(a, b, radius_metres):\n    return geodesic(a, b).km < radius_metres\n"
    (alert,) = alerts(tmp_path, {"a.py": f"{route}{text}checks = [_near]\n"})
    assert alert.severity == severity


def test_a_script_s_unread_measures_are_one_question(tmp_path):
    script = "SELECT ST_Length(course) FROM trails;\nSELECT ST_Area(ground) FROM parks;\n"
    (site,) = one_for_each_question(judge_everything(tmp_path, {"a.sql": script}, GEO))
    assert site.verdict == "unreviewed"
    assert 2 in [fact.location.line for fact in site.facts]
