"""Races: opening one, and one from its lobby to its results."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.variants.lookup import variant_of
from leaderboard.models import Race
from leaderboard.races.documents import RaceSummaryDocument, for_listing, race_summary
from leaderboard.races.hosts import visit
from leaderboard.races.lobbies import FEWEST, MOST, public_lobbies, races_of
from leaderboard.races.progress import progress_of
from leaderboard.races.rematches import awaited_in
from solitaire.accounts.authentication import viewer
from solitaire.accounts.names import shown_name
from solitaire.web.rules.favourites import contest_game, recent_games
from solitaire.web.rules.serializers import ContestQuery
from solitaire.web.shell.pages import asked, page

LIMITS = (180, 300, 600, 1200, 3600)
USUAL_LIMIT = 600
RECENT, LISTED = 10, 6


@page
def index(request: HttpRequest) -> HttpResponse:
    player = viewer(request)
    own = for_listing(races_of(player)).order_by("-pk")[:RECENT] if player else []
    context = {
        "usual": asked(request, ContestQuery).get("variant") or contest_game(recent_games(player)),
        "limits": LIMITS,
        "usual_limit": USUAL_LIMIT,
        "most": MOST,
        "races": [(each, _names_in(each)) for each in own],
        "lobbies": open_lobbies(),
    }
    return render(request, "races/index.html", context)


@page
def race(request: HttpRequest, id: str) -> HttpResponse:
    player = viewer(request)
    found = visit(id, player)
    race = progress_of(found).document(player)
    name, following = player and player.username, found.rematch
    context = {
        "race": race,
        "variant": variant_of(race["variant"]),
        "me": next((racer for racer in race["players"] if racer["player"] == name), None),
        "hosting": race["host"] == name,
        "enough": len(race["players"]) >= FEWEST,
        "full": len(race["players"]) >= MOST,
        "removed": player and found.removed.contains(player),
        "awaited": [] if found.started else awaited_in(found),
        "dealt": found.due_at is not None,
        "following": following,
        "shut_out": player and following and following.removed.contains(player),
        "in_rematch": player and following and following.seats(player),
        "struck_win": any(racer["won"] and racer["struck_out"] for racer in race["players"]),
        "winners": [racer for racer in race["players"] if racer["rank"] == 1],
    }
    return render(request, "races/race.html", context)


def open_lobbies() -> list[RaceSummaryDocument]:
    """A few public lobbies, those whose host is there first."""
    lobbies = for_listing(public_lobbies()).order_by("-host_seen_at")[:LISTED]
    return [race_summary(lobby) for lobby in lobbies]


def _names_in(race: Race) -> list[str]:
    return [shown_name(seat.player.username) for seat in race.attempts.all()]
