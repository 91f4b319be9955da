"""Races: opening one, and one from its lobby to its results."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from leaderboard.models import Race
from leaderboard.races.lobbies import FEWEST, MOST, find_race
from leaderboard.races.progress import progress_of
from solitaire.accounts.authentication import viewer
from solitaire.engine import VARIANTS

from .pages import page
from .rules import families, usual_game

LIMITS = (180, 300, 600, 1200, 3600)
USUAL_LIMIT = 600
RECENT = 10


@page
def index(request: HttpRequest) -> HttpResponse:
    player = viewer(request)
    own = Race.objects.filter(attempts__player=player) if player else Race.objects.none()
    context = {
        "families": families(),
        "usual": usual_game(player),
        "limits": LIMITS,
        "usual_limit": USUAL_LIMIT,
        "most": MOST,
        "races": own.order_by("-pk").prefetch_related("attempts__player")[:RECENT],
    }
    return render(request, "web/races/index.html", context)


@page
def race(request: HttpRequest, id: str) -> HttpResponse:
    player = viewer(request)
    race = progress_of(find_race(id)).document(player)
    name = player and player.username
    context = {
        "race": race,
        "variant": VARIANTS[race["variant"]],
        "me": next((racer for racer in race["players"] if racer["player"] == name), None),
        "hosting": race["host"] == name,
        "enough": len(race["players"]) >= FEWEST,
        "full": len(race["players"]) >= MOST,
        "dealt": any(racer["rank"] for racer in race["players"]),
        "winners": [racer for racer in race["players"] if racer["rank"] == 1],
    }
    return render(request, "web/races/race.html", context)
