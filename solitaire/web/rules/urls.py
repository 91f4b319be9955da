from django.conf import settings
from django.urls import path

from . import views

urlpatterns = [
    path("rules", views.index, name="variants"),
    path("rules/<slug:variant>", views.rules, name="rules"),
    path("rules/<slug:variant>/opening.svg", views.opening, name="opening"),
    *(
        path(f"{code}/rules/<slug:variant>", views.rules, {"language": code}, name="local_rules")
        for code, _ in settings.LANGUAGES
    ),
]
