from django.urls import path

from . import views

urlpatterns = [
    path("language", views.switch, name="switch_language"),
    path("language/<slug:version>.js", views.catalogue, name="catalogue"),
]
