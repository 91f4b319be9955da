"""A season's table."""

from django.conf import settings
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from leaderboard.clubs.membership import organises
from leaderboard.dailies.days import today
from leaderboard.models import Season, Standing
from leaderboard.seasons.documents import StandingDocument, season_document, standing_document
from leaderboard.seasons.terms import find_season, site_season
from solitaire.accounts.authentication import viewer
from solitaire.accounts.models import Player

from .pages import page

LEADERS, ROWS, OTHERS = 5, 50, 12


@page
def this_month(request: HttpRequest) -> HttpResponse:
    return redirect("season", site_season(today()).id)


@page
def season(request: HttpRequest, id: str) -> HttpResponse:
    player = viewer(request)
    season = find_season(id, player)
    rows = Paginator(_table(season), ROWS).get_page(request.GET.get("page"))
    context = {
        "season": season,
        "terms": season_document(season),
        "today": today(),
        "pages": rows,
        "standings": _with_own(season, list(rows), player),
        "others": Season.objects.filter(club=season.club).order_by("-first_day")[:OTHERS],
        "organising": organises(season.club, player),
        "choices": list(dict.fromkeys([*settings.DAILY_VARIANTS, *season.variants])),
    }
    return render(request, "web/clubs/season.html", context)


def leaders_of(season: Season, player: Player | None) -> list[StandingDocument]:
    return _with_own(season, list(_table(season)[:LEADERS]), player)


def _table(season: Season) -> QuerySet[Standing]:
    return season.standings.select_related("player").order_by("rank", "player")


def _with_own(
    season: Season, rows: list[Standing], player: Player | None
) -> list[StandingDocument]:
    """These rows, and the player's own if it is not among them."""
    own = _table(season).filter(player=player) if player else []
    shown = sorted(dict.fromkeys([*rows, *own]), key=lambda row: row.rank)
    return [standing_document(row) for row in shown]
