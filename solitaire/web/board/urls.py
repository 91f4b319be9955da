from django.urls import path

from . import views

urlpatterns = [
    path("games/<slug:id>", views.game, name="game"),
]
