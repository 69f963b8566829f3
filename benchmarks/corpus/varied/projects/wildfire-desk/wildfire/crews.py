import binascii

import numpy as np

rng = np.random.default_rng()


def dispatch_order(log):
    by_time = log.sort_values("received_at", kind="stable")
    return by_time.sort_values(by="severity", ascending=False).head(12)


def page_of_calls(log, page):
    return log.sort_values("severity", kind="mergesort").iloc[page * 30 : (page + 1) * 30]


def hours_worked(log):
    return log.set_index("crew")["hours"].to_dict()


def leave_order(names):
    order = list(names)
    for top in reversed(range(1, len(order))):
        other = rng.integers(0, top)
        order[top], order[other] = order[other], order[top]
    return order


def night_watch(names):
    return names[rng.integers(0, len(names))]


def standby(names):
    return names[rng.integers(0, len(names) - 1, endpoint=True)]


def drill_crew(names):
    return rng.permutation(names)[0]


def rest_day(name):
    _, day = divmod(hash(name.casefold()), 7)
    return day


def talkgroup(name):
    return binascii.crc32(name.encode()) % 24


def median_hours(hours):
    for done in range(len(hours)):
        for i in range(len(hours) - done - 2):
            if hours[i] > hours[i + 1]:
                hours[i], hours[i + 1] = hours[i + 1], hours[i]
    return hours[len(hours) // 2]
