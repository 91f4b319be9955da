"""A player's profile."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from leaderboard.dailies.days import today
from leaderboard.profiles.documents import profile_document
from solitaire.accounts.authentication import viewer
from solitaire.accounts.players import find_player

from .calendars import month_of
from .my_games import game_list
from .pages import page


@page
def profile(request: HttpRequest, name: str) -> HttpResponse:
    player = find_player(name)
    profile = profile_document(player, viewer(request))
    context = {
        "profile": profile,
        "attempts": sum(record["attempts"] for record in profile["variants"]),
        "wins": sum(record["wins"] for record in profile["variants"]),
        "month": month_of(request, today(), player),
        **game_list(request, player),
    }
    return render(request, "web/players/profile.html", context)
