from django.contrib.gis.db import models


class Donor(models.Model):
    card = models.CharField(max_length=12, unique=True)
    group = models.CharField(max_length=3)
    home = models.PointField(srid=4326)


class Unit(models.Model):
    donor = models.ForeignKey(Donor, on_delete=models.PROTECT)
    barcode = models.CharField(max_length=16, unique=True)
    days_left = models.PositiveSmallIntegerField()
    shelved_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-shelved_at"]
