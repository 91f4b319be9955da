from django.urls import path

from . import views

urlpatterns = [
    path("games", views.my_games, name="my_games"),
    path("players/<name:name>", views.profile, name="profile"),
]
