"""A player's profile."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from leaderboard.dailies.midnights import today
from leaderboard.profiles.documents import profile_document
from leaderboard.ratings.documents import RatingDocument, history_of
from solitaire.accounts.authentication import viewer
from solitaire.accounts.models import Player
from solitaire.accounts.players import find_player
from solitaire.web.dailies.calendars import month_of
from solitaire.web.shell.pages import page

from .my_games import game_list

PLOTTED = 100  # duels


@page
def profile(request: HttpRequest, name: str) -> HttpResponse:
    player = find_player(name)
    profile = profile_document(player, viewer(request))
    context = {
        "profile": profile,
        "attempts": sum(record["attempts"] for record in profile["variants"]),
        "wins": sum(record["wins"] for record in profile["variants"]),
        "trends": [_trend(player, id, rating) for id, rating in profile["ratings"].items()],
        "month": month_of(request, today(), player),
        **game_list(request, player),
    }
    return render(request, "players/profile.html", context)


def _trend(player: Player, variant: str, rating: RatingDocument) -> dict[str, Any]:
    """A rating, with its history as the points of a line in a box of 100 by 100."""
    history = history_of(player, variant, PLOTTED)
    low, high = min(history), max(history)
    points = (
        f"{100 * place / (len(history) - 1):.1f},{100 * (high - value) / (high - low or 1):.1f}"
        for place, value in enumerate(history)
    )
    return {**rating, "variant": variant, "low": low, "high": high, "points": " ".join(points)}
