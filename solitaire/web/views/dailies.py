"""The dailies: a day's, and one with its boards."""

from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse

from leaderboard.boards.documents import RowDocument
from leaderboard.boards.tables import Table, find_board
from leaderboard.clubs.membership import clubs_of, find_club, organises
from leaderboard.dailies.days import dailies_of, find_daily, parse_day, today
from leaderboard.dailies.documents import DailyDocument, daily_document, solution_document
from leaderboard.dailies.serializers import BoardPageQuery
from leaderboard.fairplay.moderation import is_moderator, table_of
from leaderboard.models import Attempt, Board, Club, Daily
from leaderboard.seasons.terms import site_season
from solitaire.accounts.authentication import viewer
from solitaire.accounts.models import Player
from solitaire.api.problems import NotFound
from solitaire.engine import VARIANTS

from . import unfurls
from .calendars import month_of
from .moderation import review_of
from .pages import asked, page
from .plots import plot_of
from .seasons import leaders_of

LEADERS, ROWS, SOLUTIONS = 3, 25, 3
LARGE = 1_000  # rows
BOARDS = {
    Board.Name.FAIR: "Fair",
    Board.Name.FASTEST: "Fastest",
    Board.Name.SHORTEST: "Shortest",
    Board.Name.RANKED: "All",
    Board.Name.BOTS: "Bots",
}.items()


class Tile(NamedTuple):
    daily: DailyDocument
    leaders: list[RowDocument]
    total: int
    me: RowDocument | None
    played: int  # guests and unfinished attempts too, which `total` leaves out


def tiles_of(day: date, player: Player | None, club: Club | None = None) -> list[Tile]:
    """Each of the day's dailies at a glance."""
    tiles = []
    for daily in dailies_of(day):
        document = daily_document(daily, player)
        table = table_of(find_board(daily, Board.Name.FAIR), player, club)
        me = table.mine() if document["attempt"] else None
        attempts = daily.attempts.filter(player__in=club.members) if club else daily.attempts
        tiles.append(Tile(document, table.page(LEADERS)[0], table.total, me, attempts.count()))
    return tiles


@page
def day(request: HttpRequest, day: str) -> HttpResponse:
    player, chosen = viewer(request), parse_day(day)
    tiles = tiles_of(chosen, player)
    if not tiles and chosen != today():
        raise NotFound("There were no dailies on that day")
    season = site_season(chosen)
    context = {
        "day": chosen,
        "is_today": chosen == today(),
        "tiles": tiles,
        "month": month_of(request, chosen, player),
        "season": season,
        "standings": leaders_of(season, player),
    }
    return render(request, "web/dailies/day.html", context)


@page
def daily(request: HttpRequest, day: str, variant: str) -> HttpResponse:
    player, daily = viewer(request), find_daily(parse_day(day), variant)
    if day == "today":  # so that a shared link, or a reload after midnight, keeps its deal
        return redirect(reverse("daily", args=[daily.day, variant], query=request.GET))
    document = daily_document(daily, player)
    context = {
        "daily": document,
        "unfurl": unfurls.of_daily(request, daily),
        "day": daily.day,
        "variant": VARIANTS[variant],
        "siblings": dailies_of(daily.day),
        "month": month_of(request, daily.day, player, variant),
        **_entry(daily, document, player),
        **_board(request, daily, document["par"]),
    }
    return render(request, "web/dailies/daily.html", context)


def _entry(daily: Daily, document: DailyDocument, player: Player | None) -> dict[str, Any]:
    """The player's own part in a daily, and what they may do next."""
    attempt = document["attempt"]
    if not (attempt or daily.is_final):
        return {}
    bot = attempt and attempt["division"] == Attempt.Division.BOTS
    table = Table.of(find_board(daily, Board.Name.BOTS if bot else Board.Name.FAIR), player)
    entry: dict[str, Any] = {
        "attempt": attempt,
        "place": table.mine() if attempt else None,
        "field": table.total,
        "winner": daily.is_final and next((row for row in table.page(1)[0] if row["won"]), None),
    }
    if player and attempt:
        entry["review"] = review_of(daily.attempts.get(player=player))
    if player and attempt and daily.status == "open":
        tried = set(player.attempts.filter(contest__daily__day=daily.day).values_list("contest"))
        untried = (other for other in dailies_of(daily.day) if (other.pk,) not in tried)
        sent = daily.solutions.filter(player=player, source=None).order_by("-created_at")
        entry["following"] = next((other for other in untried if other.status == "open"), None)
        entry["solutions"] = [solution_document(solution) for solution in sent[:SOLUTIONS]]
    return entry


def _board(request: HttpRequest, daily: Daily, par: int | None) -> dict[str, Any]:
    player, wanted = viewer(request), asked(request, BoardPageQuery)
    club = find_club(wanted["club"], player) if "club" in wanted else None
    name = wanted["board"] if request.GET.get("board") else Board.Name.FAIR
    table = table_of(find_board(daily, name), player, club)
    me, version = table.mine(), table.board.version
    # A viewer who is near the top has their own row marked, and linked to their game.
    is_particular = club or daily.is_final or "cursor" in wanted or (me and me["rank"] <= ROWS)
    if is_shared := table.total >= LARGE and not is_particular:
        rows, cursor, wins = _top_of(table.board, version)
    else:
        (rows, cursor), wins = table.page(ROWS, wanted.get("cursor", "")), table.wins_by_moves()
    mine = me["moves"] if me and me["won"] else None
    return {
        "board": table.board,
        "boards": BOARDS,
        "set_aside": table.set_aside,
        "moderating": player and (organises(club, player) if club else is_moderator(player)),
        "club": club,
        "clubs": clubs_of(player).order_by("name") if player else [],
        "rows": rows,
        "drawn_rows": is_shared and _drawn(table.board, version, par),
        "is_large": table.board.total >= LARGE,
        "cursor": cursor,
        "total": table.total,
        "me": me,
        "plot": plot_of(wins, par, mine) if wins and par else None,
    }


@lru_cache(64)
def _top_of(
    board: Board, version: int
) -> tuple[list[RowDocument], str | None, list[tuple[int, int]]]:
    """What is the same for all who look at a large board, while its games are sealed."""
    table = Table.of(board)
    return *table.page(ROWS), table.wins_by_moves()


@lru_cache(64)
def _drawn(board: Board, version: int, par: int | None) -> str:
    context = {"rows": _top_of(board, version)[0], "board": board, "daily": {"par": par}}
    return render_to_string("web/dailies/rows.html", context)
