from django.urls import path

from . import views

urlpatterns = [
    path("duels", views.index, name="duels"),
    path("duels/new", views.new_challenge, name="new_challenge"),
    path("duels/<slug:id>", views.duel, name="duel"),
    path("ratings", views.find_ratings, name="find_ratings"),
    path("ratings/<slug:variant>", views.ratings, name="ratings"),
]
