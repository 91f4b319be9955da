from django.urls import path

from . import my_games, views

urlpatterns = [
    path("games", my_games.my_games, name="my_games"),
    path("players/<name:name>", views.profile, name="profile"),
]
