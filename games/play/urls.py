from django.urls import register_converter
from django.urls.converters import SlugConverter

from solitaire.api.routes import api_path

from . import views


class GameId(SlugConverter):
    regex = f"(?!import$){SlugConverter.regex}"  # games/import is a route of its own


register_converter(GameId, "game")

urlpatterns = [
    api_path("games", views.GamesView),
    api_path("games/<game:id>", views.GameView),
    api_path("games/<slug:id>/moves", views.MovesView),
    api_path("games/<slug:id>/branch", views.BranchView),
    api_path("games/<slug:id>/challenge", views.ChallengeView),
    api_path("games/<slug:id>/restart", views.RestartView),
]
