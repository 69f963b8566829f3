"""Shuffles, draws and hash buckets in SQL."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach, check, closed
from algoscan.aggregator.checks.chance.bounds import BOTTOMS, TOPS
from algoscan.aggregator.checks.chance.excuses import VETTED, excused
from algoscan.aggregator.checks.chance.sorting import judge_key
from algoscan.core.catalogue import Shape
from algoscan.evidence.chance.model import Draw
from algoscan.evidence.chance.numbers import integer_type
from algoscan.evidence.chance.relevance import DEMO, Use
from algoscan.evidence.chance.sql import (
    calls_in,
    divisor_of,
    shaped_draw,
    sql_amount,
    statement_text,
)
from algoscan.evidence.purpose import says
from algoscan.evidence.syntax import Kind, Node

_TEXTS = (Kind.CONST, Kind.TEMPLATE, Kind.BINARY, Kind.CALL)
_SQL_SERVER = re.compile(r"(?i)\bselect\s+top\b|\bdbo\]?\.")
_GENERATED_ROWS = re.compile(r"(?is)\binsert\b.*\bgenerate_series\b")


def _orders(site: Node) -> bool:
    return "order" in site.modifiers and site.parent.kind is not Kind.BINARY


@check("sql-random-order", *_TEXTS)
def sql_random_order(host: Node, shape: Shape) -> Iterator[Assessment]:
    for call, row in calls_in(host, "draws"):
        site, draw = shaped_draw(call, row)
        if not _orders(site):
            continue
        if call.name == "rand" and not call.items and _SQL_SERVER.search(statement_text(call)):
            message = "SQL Server evaluates `RAND()` once for a query, so every row gets one key."
            yield excused(breach(site, message, fix="Order by `NEWID()`."))
        else:
            yield excused(judge_key(site, draw))


@check("sql-draw", *_TEXTS)
def sql_draw(host: Node, shape: Shape) -> Iterator[Assessment]:
    for call, row in calls_in(host, "draws"):
        site, draw = shaped_draw(call, row)
        if row["makes"] or _orders(site):
            continue
        fact = call.fact(f"`{call.brief}` draws the value")
        if not (effect := _fault(site, draw)):
            yield closed(site, VETTED, f"`{site.brief}` gives {draw.span}.", fact)
        elif _GENERATED_ROWS.search(statement_text(call)):
            yield closed(site, DEMO, "The statement fills a table with generated rows.", fact)
        else:
            message = f"A draw should give each intended value the same chance, but {effect}."
            yield excused(breach(site, message, fact), use=Use.NUMBER)


def _fault(site: Node, draw: Draw) -> str:
    if draw.flaw and draw.is_flawed:
        return draw.flaw.text
    if not draw.known or not draw.whole:
        return ""
    is_subscript = site.file.source[: site.start].rstrip().endswith((b")[", b"]["))
    if is_subscript and draw.low.value == 0:
        return f"arrays count from 1, and `{site.brief}` gives {draw.span}"
    named = [each.node for each in draw.operands]
    has_bottom = any(says(each.name, BOTTOMS) and sql_amount(each) == draw.low for each in named)
    for top in named if has_bottom else ():
        if says(top.name, TOPS) and (draw.high - sql_amount(top)).value == -1:
            return f"`{site.brief}` gives {draw.span}, so `{top.name}` is never drawn"
    return ""


@check("sql-bucket", *_TEXTS)
def sql_bucket(host: Node, shape: Shape) -> Iterator[Assessment]:
    for call, row in calls_in(host, "hashes"):
        hashed, is_mirrored, is_widened = call, False, False
        while hashed.parent.kind is Kind.CAST or hashed.parent.name == "abs":
            hashed = hashed.parent
            is_widened |= hashed.kind is Kind.CAST and not is_mirrored and hashed.type != "int"
            is_mirrored |= hashed.kind is Kind.CALL
        site, kind = hashed.parent, integer_type(row["gives"])
        if not divisor_of(site, hashed) or kind is None or call.argument(0).name == "newid":
            continue
        fact = call.fact(f"`{call.name}` is {'signed' if kind.signed else 'unsigned'}")
        if kind.signed and not is_mirrored and not _is_repaired(site):
            effect = "is negative for about half of all keys, and the remainder keeps that sign"
        elif kind.signed and is_mirrored and not is_widened and kind.bits == 32:
            effect = "overflows for a key whose hash is the smallest integer"
        else:
            yield closed(site, VETTED, "The bucket is never negative.", fact)
            continue
        message = f"A bucket must lie between 0 and n - 1, but `{hashed.brief}` {effect}."
        yield excused(breach(site, message, fact))


def _is_repaired(remainder: Node) -> bool:
    outer = remainder.parent
    is_zero_test = outer.op in ("==", "!=") and 0 in (outer.left.value, outer.right.value)
    is_shifted = outer.op == "+" and bool(divisor_of(outer.parent, outer))
    return outer.name == "abs" or is_zero_test or is_shifted
