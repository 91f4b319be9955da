from django.urls import path

from . import views

urlpatterns = [
    path("games/<slug:id>", views.game, name="game"),
    path("compare", views.compare, name="compare"),
]
