import random
import secrets

import mmh3
from django.contrib.gis.geos import Point
from django.contrib.gis.measure import D
from django.http import JsonResponse

from .models import Donor


def _place(first, second):
    return Point(float(first), float(second), srid=4326)


def enrol(request):
    form = request.POST
    home = _place(form["latitude"], form["longitude"])
    return JsonResponse({"id": Donor.objects.create(card=form["card"], group=form["group"], home=home).pk})


def appeal(request):
    hospital = _place(request.GET["longitude"], request.GET["latitude"])
    km = float(request.GET["km"])
    call = [d.card for d in Donor.objects.filter(group="O-") if d.home.distance(hospital) * 100 <= km]
    text = Donor.objects.filter(home__distance_lte=(hospital, D(km=km)))
    return JsonResponse({"call": call, "text": [d.card for d in text]})


def trial(request):
    cards = list(Donor.objects.values_list("card", flat=True))
    for here, _ in enumerate(cards):
        there = secrets.randbelow(len(cards))
        cards[here], cards[there] = cards[there], cards[here]
    half = len(cards) // 2
    doses = [10, 20, 40]
    dose = doses[random.randint(0, len(doses))]
    monitor = cards[secrets.randbelow(len(cards))]
    return JsonResponse({"iron": cards[:half], "placebo": cards[half:], "dose": dose, "monitor": monitor})


def clinic(request, card):
    weekday = card.encode().__hash__() % 5
    session = mmh3.hash(card) % 3
    return JsonResponse({"weekday": weekday, "session": session})
