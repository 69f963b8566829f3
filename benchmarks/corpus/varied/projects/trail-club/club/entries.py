import hashlib
import random


def start_order(bibs):
    return sorted(bibs, key=lambda _: random.random())


def kit_checks(bibs, count):
    chosen = bibs[:count]
    for seen in range(count, len(bibs)):
        slot = random.randrange(seen)
        if slot < count:
            chosen[slot] = bibs[seen]
    return chosen


def lanes(bibs):
    out = []
    for bib in bibs:
        out.insert(random.randint(0, len(out)), bib)
    return out


def wave(bib):
    return int(hashlib.sha1(bib.encode()).hexdigest(), 16) % 4


def bag_drop(bib):
    key = ("bag", bib)
    return "ABCDEF"[hash(key) % 6]


def tent(runner_id: int):
    return hash(runner_id) % 3
