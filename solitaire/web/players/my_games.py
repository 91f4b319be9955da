"""The viewer's own games, and what the casual ones add up to."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.play.documents import game_summary
from games.replays.history import games_of
from games.replays.serializers import GameFilter
from games.statistics.documents import statistics_document
from solitaire.accounts.authentication import viewer
from solitaire.accounts.models import Player
from solitaire.api.throttle import spend
from solitaire.web.rules.inventions import inventions_of
from solitaire.web.shell.pages import asked, page, paged

GAMES = 15


@page
def my_games(request: HttpRequest) -> HttpResponse:
    context = {}
    if player := viewer(request):
        spend("statistics", player.pk)
        context = game_list(request, player) | {
            "statistics": statistics_document(player),
            "invented": inventions_of(player),
        }
    return render(request, "players/my_games.html", context)


def game_list(request: HttpRequest, player: Player) -> dict[str, Any]:
    """What `players/game_list.html` needs: a page of the games that the viewer may see."""
    wanted = asked(request, GameFilter)
    games = games_of(player, viewer(request), wanted)
    pages = paged(request, games, GAMES)
    return {
        "own": player == viewer(request),
        "wanted": wanted,
        "pages": pages,
        "games": [game_summary(game) for game in pages],
    }
