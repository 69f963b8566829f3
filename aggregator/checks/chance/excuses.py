"""The precedents that close a flawed draw because nothing depends on it."""

import re
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, Outcome, closed
from algoscan.evidence.chance.amounts import fixed
from algoscan.evidence.chance.placement import lasting
from algoscan.evidence.chance.relevance import DEMO, INCIDENTAL, Use, demo, incidental
from algoscan.evidence.repository import repository_of
from algoscan.evidence.syntax import NOTHING, Kind, Node

VETTED = "§23"

_MOST_BUCKETS = 10_000


def excused(
    found: Assessment,
    *,
    about: Node = NOTHING,
    fails: bool = False,
    use: Use = Use.PICK,
) -> Assessment:
    """A value that `fails` outright, by leaving its range or never varying, spoils jitter too."""
    node, about = found.node, about or found.node
    if found.outcome in (Outcome.CLOSED, Outcome.ROUTED):
        return found
    if fact := demo(about):
        return closed(node, DEMO, "The values are demo or seed data.", fact)
    tried = [f"{DEMO}: nothing near it speaks of demo or seed data"]
    if fails:
        tried.append(f"{INCIDENTAL}: this fault breaks jitter and decoration too")
    elif fact := incidental(about, use):
        return closed(node, INCIDENTAL, "The value is jitter, an id or decoration.", fact)
    else:
        tried.append(f"{INCIDENTAL}: nothing near it speaks of jitter, an id or decoration")
    return replace(found, tried=(*found.tried, *tried))


def about_list(found: Assessment, collection: Node) -> Assessment:
    """The class's fix, with the site's own list in place of `items`."""
    if (
        found.fix
        or found.outcome is not Outcome.BREACH
        or collection.kind not in (Kind.NAME, Kind.MEMBER)
    ):
        return found
    fix = repository_of(collection).catalogue.classes["RD-1"].fix_for(collection.language)
    return replace(found, fix=re.sub(r"\$?\bitems\b", lambda _: collection.brief, fix))


def excused_bucket(found: Assessment, *, fails: bool = False) -> Assessment:
    """A colour that is an experiment's arm is no decoration, and a wide remainder is an id."""
    site = found.node
    is_wide = site.kind is Kind.BINARY and (fixed(site.right) or 0) > _MOST_BUCKETS
    return excused(found, fails=fails or bool(lasting(site)), use=Use.CODE if is_wide else Use.PICK)
