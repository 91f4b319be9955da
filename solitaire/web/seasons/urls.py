from django.urls import path

from . import views

urlpatterns = [
    path("seasons", views.this_month, name="current_season"),
    path("seasons/<slug:id>", views.season, name="season"),
]
