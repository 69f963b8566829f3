from django.urls import path

from places import ballots, offers, travel

urlpatterns = [
    path("schools/<int:pk>/offers", offers.offer_list),
    path("schools/<int:pk>/reserves", offers.reserve_list),
    path("schools/<int:pk>/grants", offers.uniform_grants),
    path("schools/<int:pk>/register", offers.register),
    path("schools/<int:pk>/late", offers.late_count),
    path("schools/<int:pk>/bands", offers.band_sizes),
    path("schools/capacity", offers.capacity),
    path("schools/directory", offers.directory),
    path("schools/<int:pk>/ballot", ballots.open_places),
    path("schools/<int:pk>/music", ballots.music_places),
    path("schools/<int:pk>/nursery", ballots.nursery_places),
    path("schools/<int:pk>/interviews", ballots.interview_order),
    path("schools/<int:pk>/address-check", ballots.address_check),
    path("schools/<int:pk>/document-check", ballots.document_check),
    path("applications/<str:reference>/meals", ballots.meals_pilot),
    path("applications/<str:reference>/tutoring", ballots.tutoring_pilot),
    path("applications/<str:reference>/bus", travel.bus_pass),
    path("applications/<str:reference>/walk", travel.walking_zone),
    path("applications/<str:reference>/move", travel.move_house),
    path("schools/<int:pk>/gate", travel.move_gate),
]
