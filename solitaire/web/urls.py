from django.urls import path

from .views import games

urlpatterns = [
    path("games/<slug:id>", games.game),
    path("games/<slug:id>/challenge", games.challenge),
    path("compare", games.compare),
]
