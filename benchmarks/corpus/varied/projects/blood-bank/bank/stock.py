import heapq
import itertools as it

import numpy as np
from django.http import JsonResponse
from sortedcontainers import SortedDict

from .models import Unit


def expiry(request):
    soon = Unit.objects.filter(days_left__lt=7).values_list("days_left", "barcode")
    rare = Unit.objects.filter(days_left__gte=7, donor__group="AB-").values_list("days_left", "barcode")
    return JsonResponse({"use_first": list(it.islice(heapq.merge(soon, rare), 20))})


def intake(request):
    days = it.groupby(Unit.objects.all(), key=lambda u: u.shelved_at.date())
    return JsonResponse({str(day): len(list(units)) for day, units in days})


def issue(request):
    units = list(Unit.objects.order_by("shelved_at"))
    life = np.array([u.days_left for u in units])
    outgoing = life.argsort()[: int(request.GET["count"])]
    reserve = sorted(units, key=lambda u: -u.days_left)[:5]
    return JsonResponse({"issue": [units[i].barcode for i in outgoing], "reserve": [u.barcode for u in reserve]})


def shelf(request):
    units = Unit.objects.all()
    layout = SortedDict((u.days_left, u.barcode) for u in units)
    life = dict(units.values_list("barcode", "days_left"))
    return JsonResponse({"layout": list(layout.values()), "life": life})
