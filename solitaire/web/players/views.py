"""A player's page: their public record, and for themselves their casual games too."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from games.statistics.documents import statistics_document
from leaderboard.dailies.midnights import today
from leaderboard.profiles.documents import profile_document
from solitaire.accounts.authentication import viewer
from solitaire.accounts.players import find_player
from solitaire.api.throttle import spend
from solitaire.web.dailies.calendars import month_of
from solitaire.web.rules.inventions import inventions_of
from solitaire.web.shell.pages import page

from .game_lists import game_list
from .trends import trends_of


@page
def profile(request: HttpRequest, name: str) -> HttpResponse:
    player = find_player(name)
    profile, own = profile_document(player, viewer(request)), player == viewer(request)
    context = {
        "profile": profile,
        "own": own,
        "attempts": sum(record["attempts"] for record in profile["variants"]),
        "wins": sum(record["wins"] for record in profile["variants"]),
        "trends": trends_of(profile),
        "month": month_of(request, today(), player),
        **game_list(request, player),
    }
    if own:
        spend("statistics", player.pk)
        context |= {"statistics": statistics_document(player), "invented": inventions_of(player)}
    return render(request, "players/profile.html", context)


@page
def my_games(request: HttpRequest) -> HttpResponse:
    """An address that leads anyone to their own games."""
    if player := viewer(request):
        own = reverse("profile", args=[player.username], query=request.GET, fragment="games")
        return redirect(own)
    return render(request, "players/my_games.html")
