import heapq
from datetime import datetime
from itertools import groupby

import pandas as pd
from fastapi import APIRouter

from seabirds import store

router = APIRouter(prefix="/tracks")


@router.get("/activity")
def activity(since: datetime):
    fixes = store.fixes_since(since)
    return {bird_id: len(list(run)) for bird_id, run in groupby(fixes, key=lambda fix: fix.bird_id)}


@router.get("/census")
def census():
    return {name: len(list(run)) for name, run in groupby(store.birds(), key=lambda bird: bird.species)}


@router.get("/pair")
def pair_timeline(first: int, second: int):
    one = sorted(store.track(first), key=lambda fix: fix.quality)
    other = sorted(store.track(second), key=lambda fix: fix.quality)
    merged = heapq.merge(one, other, key=lambda fix: fix.taken_at)
    return [{"bird": fix.bird_id, "at": fix.taken_at} for fix in merged]


@router.get("/latest")
def latest_by_grade(since: datetime):
    frame = pd.DataFrame([{"bird": f.bird_id, "at": f.taken_at, "quality": f.quality} for f in store.fixes_since(since)])
    best = frame.sort_values("at").sort_values("quality").drop_duplicates("bird", keep="last")
    return best.to_dict("records")


@router.get("/earliest")
def earliest_by_grade(since: datetime):
    frame = pd.DataFrame([{"bird": f.bird_id, "at": f.taken_at, "quality": f.quality} for f in store.fixes_since(since)])
    best = frame.sort_values("at").sort_values("quality", ascending=False, kind="stable").drop_duplicates("bird")
    return best.to_dict("records")


@router.get("/{bird_id}/grades")
def grades(bird_id: int):
    return {fix.taken_at.isoformat(): fix.quality for fix in store.track(bird_id)}


def position_of(stamps, moment):
    low, high = 0, len(stamps)
    while low < high:
        middle = (low + high) // 2
        if stamps[middle] < moment:
            low = middle + 1
        else:
            high = middle
    return low


@router.get("/{bird_id}/after")
def after(bird_id: int, moment: datetime):
    fixes = store.track(bird_id)
    start = position_of([fix.taken_at for fix in fixes], moment)
    return [fix.id for fix in fixes[start:]]
