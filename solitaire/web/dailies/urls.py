from django.urls import path
from django.views.generic import RedirectView

from . import views

urlpatterns = [
    path("dailies", RedirectView.as_view(pattern_name="day"), {"day": "today"}, name="dailies"),
    path("dailies/<slug:day>", views.day, name="day"),
    path("dailies/<slug:day>/<slug:variant>", views.daily, name="daily"),
    path("dailies/<slug:day>/<slug:variant>/about", views.about, name="about_daily"),
]
