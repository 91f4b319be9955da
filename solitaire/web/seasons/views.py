"""A season's table."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.variants.lookup import local_name
from leaderboard.boards.serializers import StandingsQuery, wants_bots
from leaderboard.clubs.membership import organises
from leaderboard.dailies.midnights import today
from leaderboard.models import Season, Standing
from leaderboard.seasons.documents import StandingDocument, season_document, standing_document
from leaderboard.seasons.lifecycle import find_season, seasons_of, site_season
from leaderboard.seasons.standings import table_of
from solitaire.accounts.authentication import viewer
from solitaire.accounts.models import Player
from solitaire.web.shell.pages import asked, page, paged

LEADERS, ROWS, OTHERS = 5, 50, 12


@page
def this_month(request: HttpRequest) -> HttpResponse:
    return redirect("season", site_season(today()).id)


@page
def season(request: HttpRequest, id: str) -> HttpResponse:
    player = viewer(request)
    season = find_season(id, player)
    context = {
        **table_context(request, season),
        "terms": season_document(season),
        "today": today(),
        "games": [local_name(id) for id in season.variants],
        "others": seasons_of(season.club)[:OTHERS],
        "organising": organises(season.club, player),
    }
    return render(request, "seasons/season.html", context)


def table_context(request: HttpRequest, season: Season) -> dict[str, Any]:
    """For `table.html`."""
    bots = wants_bots(asked(request, StandingsQuery))
    table = table_of(season, bots)
    rows = paged(request, table, ROWS)
    return {
        "season": season,
        "pages": rows,
        "standings": _with_own(table, list(rows), viewer(request)),
        "bots": bots,
        "has_two_tables": bots or table_of(season, bots=True).exists(),
    }


def leaders_of(season: Season, player: Player | None) -> list[StandingDocument]:
    table = table_of(season)
    return _with_own(table, list(table[:LEADERS]), player)


def _with_own(
    table: QuerySet[Standing], rows: list[Standing], player: Player | None
) -> list[StandingDocument]:
    """These rows, and the player's own if it is not among them."""
    own = table.filter(player=player) if player else []
    shown = sorted(dict.fromkeys([*rows, *own]), key=lambda row: row.rank)
    return [standing_document(row) for row in shown]
