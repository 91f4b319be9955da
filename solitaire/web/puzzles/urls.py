from django.urls import path

from . import views

urlpatterns = [
    path("puzzles", views.index, name="puzzles"),
    path("puzzles/next", views.next_one, name="next_puzzle"),
    path("puzzles/daily", views.daily, name="daily_puzzle"),
    path("puzzles/<slug:id>", views.puzzle, name="puzzle"),
]
