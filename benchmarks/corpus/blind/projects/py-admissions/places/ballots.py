import random
import zlib
from functools import cmp_to_key

from django.http import JsonResponse

from places.models import Application

PILOT_PERCENT = 20


def entrants(pk):
    return list(Application.objects.filter(school_id=pk).values_list("reference", flat=True))


def open_places(request, pk):
    drawn = sorted(entrants(pk), key=cmp_to_key(lambda a, b: random.choice((-1, 1))))
    return JsonResponse({"offers": drawn[:30]})


def music_places(request, pk):
    drawn = sorted(entrants(pk), key=lambda _: random.random())
    return JsonResponse({"offers": drawn[:8]})


def nursery_places(request, pk):
    pool = entrants(pk)
    top = len(pool) - 1
    for seat in range(len(pool)):
        other = random.randint(0, top)
        pool[seat], pool[other] = pool[other], pool[seat]
    return JsonResponse({"offers": pool[:26]})


def interview_order(request, pk):
    pool = entrants(pk)
    top = len(pool) - 1
    for seat in range(top):
        other = random.randint(seat, top)
        pool[seat], pool[other] = pool[other], pool[seat]
    return JsonResponse({"order": pool})


def address_check(request, pk):
    pool = entrants(pk)
    count = len(pool)
    position = random.randrange(1, count)
    return JsonResponse({"check": pool[position - 1]})


def document_check(request, pk):
    pool = entrants(pk)
    count = len(pool)
    position = random.randint(1, count)
    return JsonResponse({"check": pool[position - 1]})


def tutoring_pilot(request, reference):
    household = Application.objects.get(reference=reference).household
    slot = zlib.crc32(f"tutoring/{household}".encode()) % 100
    return JsonResponse({"eligible": slot < PILOT_PERCENT})


def meals_pilot(request, reference):
    household = Application.objects.get(reference=reference).household
    token = "meals/" + household
    slot = (hash(token) & 0xFFFFFFFF) % 100
    return JsonResponse({"eligible": slot < PILOT_PERCENT})
