from bisect import bisect_right
from datetime import datetime
from itertools import groupby

import numpy as np
from django.http import JsonResponse

from places.models import Application, School


def offer_list(request, pk):
    school = School.objects.get(pk=pk)
    queue = list(school.applications.order_by("submitted_at", "pk"))
    bands = np.array([application.band for application in queue])
    ranking = bands.argsort()
    return JsonResponse({"offers": [queue[i].reference for i in ranking[: school.intake]]})


def reserve_list(request, pk):
    school = School.objects.get(pk=pk)
    queue = list(school.applications.order_by("submitted_at", "pk"))
    queue.sort(key=lambda application: application.band)
    return JsonResponse({"reserves": [application.reference for application in queue[school.intake :]]})


def register(request, pk):
    applications = Application.objects.filter(school_id=pk)
    return JsonResponse({a.reference: a.grant_pence for a in applications})


def uniform_grants(request, pk):
    applications = Application.objects.filter(school_id=pk, grant_pence__gt=0)
    payable = {a.household: a.grant_pence for a in applications}
    return JsonResponse({"payments": payable, "total": sum(payable.values())})


def capacity(request):
    intake = dict(School.objects.values_list("name", "intake"))
    return JsonResponse({"schools": intake, "places": sum(intake.values())})


def directory(request):
    schools = School.objects.filter(town=request.GET["town"])
    return JsonResponse(dict(schools.values_list("name", "urn")))


def late_count(request, pk):
    deadline = datetime.fromisoformat(request.GET["deadline"])
    stamps = list(Application.objects.filter(school_id=pk).values_list("submitted_at", flat=True))
    return JsonResponse({"late": len(stamps) - bisect_right(stamps, deadline)})


def band_sizes(request, pk):
    applications = Application.objects.filter(school_id=pk)
    return JsonResponse({band: sum(1 for _ in run) for band, run in groupby(applications, lambda a: a.band)})
