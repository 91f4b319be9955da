from django.urls import path

from . import views

urlpatterns = [
    path("rules", views.index, name="variants"),
    path("rules/<slug:variant>", views.rules, name="rules"),
    path("rules/<slug:variant>/opening.svg", views.opening, name="opening"),
]
