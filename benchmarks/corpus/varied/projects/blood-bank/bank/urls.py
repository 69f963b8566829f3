from django.urls import path

from . import donors, stock

urlpatterns = [
    path("stock/expiry", stock.expiry),
    path("stock/issue", stock.issue),
    path("stock/shelf", stock.shelf),
    path("stock/intake", stock.intake),
    path("donors/enrol", donors.enrol),
    path("donors/appeal", donors.appeal),
    path("donors/trial", donors.trial),
    path("donors/<str:card>/clinic", donors.clinic),
]
