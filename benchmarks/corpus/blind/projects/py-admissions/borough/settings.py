import os

SECRET_KEY = os.environ["SECRET_KEY"]
ROOT_URLCONF = "borough.urls"
INSTALLED_APPS = ["django.contrib.gis", "places"]
DATABASES = {"default": {"ENGINE": "django.contrib.gis.db.backends.postgis", "NAME": "admissions"}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

FREE_BUS_MILES = 3
WALKING_ZONE_KM = 1.6
