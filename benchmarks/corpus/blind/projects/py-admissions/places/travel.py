from django.conf import settings
from django.contrib.gis.geos import GEOSGeometry
from django.http import JsonResponse

from places.measure import crow_flies
from places.models import Application, School


def bus_pass(request, reference):
    application = Application.objects.get(reference=reference)
    journey = crow_flies(application.home, application.school.gate)
    return JsonResponse({"free": journey > settings.FREE_BUS_MILES})


def walking_zone(request, reference):
    application = Application.objects.get(reference=reference)
    journey = crow_flies(application.home, application.school.gate)
    return JsonResponse({"inside": journey <= settings.WALKING_ZONE_KM})


def move_house(request, reference):
    lat, lon = float(request.POST["lat"]), float(request.POST["lon"])
    home = GEOSGeometry(f"POINT({lat} {lon})", srid=4326)
    Application.objects.filter(reference=reference).update(home=home)
    return JsonResponse({"saved": True})


def move_gate(request, pk):
    lat, lon = float(request.POST["lat"]), float(request.POST["lon"])
    School.objects.filter(pk=pk).update(gate=GEOSGeometry(f"POINT({lon} {lat})", srid=4326))
    return JsonResponse({"saved": True})
