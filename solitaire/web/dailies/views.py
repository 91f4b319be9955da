"""The dailies: a day's, and one with its boards."""

from datetime import date
from functools import partial
from typing import Any, NamedTuple

from django.core.cache import caches
from django.core.cache.utils import make_template_fragment_key
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.variants.lookup import in_catalogue_order, variant_of
from leaderboard.boards.documents import RowDocument
from leaderboard.boards.reading import Table, find_board
from leaderboard.contests.attempts import attempt_of, unjudged
from leaderboard.dailies.days import dailies_of, find_daily, parse_day
from leaderboard.dailies.documents import (
    DailyDocument,
    daily_document,
    document_from,
    solution_document,
)
from leaderboard.dailies.midnights import today
from leaderboard.fairplay.moderation import table_of
from leaderboard.fairplay.visits import would_be_rehearsed
from leaderboard.models import Attempt, Board, Club, Daily
from leaderboard.seasons.lifecycle import site_season
from solitaire.accounts.authentication import viewer
from solitaire.accounts.models import Player
from solitaire.api.prepared_queries import Slot, prepared
from solitaire.api.problems import NotFound
from solitaire.web.moderation.views import review_of
from solitaire.web.seasons.views import leaders_of
from solitaire.web.sharing import link_previews
from solitaire.web.shell.pages import page

from . import boards
from .calendars import month_of
from .shared_results import shared_result

LEADERS, SOLUTIONS = 3, 3
SHARED_FOR = 5  # seconds for which a large daily is drawn once, for all who are not signed in


class Tile(NamedTuple):
    daily: DailyDocument
    leaders: list[RowDocument]
    me: RowDocument | None
    players: int  # as the daily's page counts them, or those of them who are in the club


def tiles_of(day: date, player: Player | None, club: Club | None = None) -> list[Tile]:
    """Each of the day's dailies at a glance."""
    tiles = []
    for daily in dailies_of(day):
        document = daily_document(daily, player)
        table = table_of(find_board(daily, Board.Name.FAIR), player, club)
        me = table.mine() if document["attempt"] else None
        tiles.append(Tile(document, table.page(LEADERS)[0], me, table.total + table.set_aside))
    return tiles


@page
def day(request: HttpRequest, day: str) -> HttpResponse:
    player, chosen = viewer(request), parse_day(day)
    tiles = tiles_of(chosen, player)
    if not tiles and chosen != today():
        raise NotFound(_("There were no dailies on that day"))
    season = site_season(chosen)
    context = {
        "day": chosen,
        "is_current": chosen == today(),
        "tiles": tiles,
        "month": month_of(request, chosen, player),
        "season": season,
        "standings": leaders_of(season, player),
    }
    return render(request, "dailies/day.html", context)


@page
def daily(request: HttpRequest, day: str, variant: str) -> HttpResponse:
    player, daily = viewer(request), find_daily(parse_day(day), variant)
    if day == "today":  # so that a shared link, or a reload after midnight, keeps its deal
        return redirect(reverse("daily", args=[daily.day, variant], query=request.GET))
    attempt = attempt_of(daily, player) if player else None
    fair = find_board(daily, Board.Name.FAIR)
    document = document_from(daily, player, attempt, fair)
    context = _about(request, daily, document)
    draw = partial(_body, request, daily, attempt, fair, context)
    is_shared = player is None and document["players"] >= boards.LARGE
    if is_shared and not would_be_rehearsed(request, daily, None):
        varies_with = [request.build_absolute_uri(), daily.status, get_language()]
        key = make_template_fragment_key("daily", varies_with)
        body = caches["template_fragments"].get_or_set(key, draw, SHARED_FOR)
    else:
        body = draw()
    return render(request, "dailies/daily.html", context | {"body": body})


@page
def about(request: HttpRequest, day: str, variant: str) -> HttpResponse:
    """What a daily's own page leaves unsaid: the rules, the boards, and the check of its seed."""
    daily = find_daily(parse_day(day), variant)
    context = _about(request, daily, daily_document(daily, None))
    return render(request, "dailies/about.html", context | {"path": daily.get_absolute_url()})


def _about(request: HttpRequest, daily: Daily, document: DailyDocument) -> dict[str, Any]:
    return {
        "daily": document,
        "unfurl": link_previews.of_daily(request, daily),
        "day": daily.day,
        "variant": variant_of(daily.variant),
    }


def _body(
    request: HttpRequest,
    daily: Daily,
    attempt: Attempt | None,
    fair: Board,
    context: dict[str, Any],
) -> str:
    shown = boards.board_of(request, daily, fair)
    shown |= _place(daily, context["daily"], viewer(request), shown)
    if attempt:
        shown |= _next_steps(request, daily, attempt, shown["board"])
    return render_to_string("dailies/body.html", context | shown, request)


def _place(
    daily: Daily, document: DailyDocument, player: Player | None, shown: dict[str, Any]
) -> dict[str, Any]:
    """Where the player stands in their own field, whichever board is shown, and who has won it."""
    attempt = document["attempt"]
    if not (attempt or daily.is_final):
        return {}
    is_bot = attempt and attempt["division"] == Attempt.Division.BOTS
    name = Board.Name.BOTS if is_bot else Board.Name.FAIR
    is_shown = shown["board"].name == name and not (shown["club"] or shown["friends_only"])
    board = shown["board"] if is_shown else find_board(daily, name)
    return {
        "attempt": attempt,
        "place": attempt and (shown["me"] if is_shown else Table.of(board, player).mine()),
        "field": board.total,
        "is_own_field": is_shown,
        "winner": daily.is_final
        and not unjudged(daily.attempts.all()).exists()
        and next((row for row in Table.of(board, player).page(1)[0] if row["won"]), None),
    }


def _next_steps(
    request: HttpRequest, daily: Daily, attempt: Attempt, board: Board
) -> dict[str, Any]:
    entrant = attempt.player
    steps: dict[str, Any] = {
        "review": review_of(attempt),
        "shared_result": shared_result(request, daily, attempt),
    }
    if daily.status == "open":
        untried = {variant for (variant,) in _untried(daily.day, entrant.pk)}
        steps["following"] = next(iter(in_catalogue_order(untried)), None)
    if daily.status == "open" and board.name == Board.Name.SHORTEST:
        sent = daily.solutions.filter(player=entrant, source=None).order_by("-created_at")
        steps["solutions"] = [solution_document(solution) for solution in sent[:SOLUTIONS]]
    return steps


@prepared
def _untried(day: Slot, player: Slot) -> QuerySet[Daily, Any]:
    tried = Attempt.objects.filter(contest=OuterRef("pk"), player=player)
    dealt = Daily.objects.filter(day=day).exclude(deal=None)
    return dealt.exclude(Exists(tried)).values_list("variant")
