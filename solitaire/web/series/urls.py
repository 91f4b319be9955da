from django.urls import path

from . import calendars, views

urlpatterns = [
    path("series/<slug:id>", views.series, name="series"),
    path("series/<slug:id>/manage", views.manage, name="manage_series"),
    path("series/<slug:id>/qr.svg", views.qr_code, name="series_qr"),
    path("series/<slug:id>/calendar.ics", calendars.feed, name="series_calendar"),
]
