from django.contrib.gis.db import models


class School(models.Model):
    urn = models.CharField(max_length=8, unique=True)
    name = models.CharField(max_length=120)
    town = models.CharField(max_length=60)
    intake = models.PositiveIntegerField()
    gate = models.PointField(srid=4326)

    class Meta:
        unique_together = [("name", "town")]


class Application(models.Model):
    reference = models.CharField(max_length=12, unique=True)
    school = models.ForeignKey(School, models.CASCADE, related_name="applications")
    household = models.CharField(max_length=16, db_index=True)
    band = models.PositiveSmallIntegerField()
    grant_pence = models.PositiveIntegerField(default=0)
    submitted_at = models.DateTimeField()
    home = models.PointField(srid=4326)

    class Meta:
        ordering = ["band", "submitted_at"]
