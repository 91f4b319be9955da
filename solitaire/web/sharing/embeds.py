"""A replay, a daily's board and a tournament's table, small enough to frame in another site."""

from django.http import HttpRequest, HttpResponse

from games.play.access import visible_game
from leaderboard.boards.reading import Table, find_board
from leaderboard.dailies.documents import daily_document
from leaderboard.models import Board
from leaderboard.tournaments.access import find_tournament
from leaderboard.tournaments.documents import placings, tournament_document
from solitaire.web.board.context import game_context, shape_of
from solitaire.web.dailies.boards import TITLES

from .anonymous_views import embed, framed, public_daily

ROWS = 10


@embed
def game(request: HttpRequest, id: str) -> HttpResponse:
    context = game_context(visible_game(id, None))
    context["page"] = {"id": id, "shape": shape_of(context["variant"])}
    return framed("game", context)


@embed
def daily(request: HttpRequest, day: str, variant: str) -> HttpResponse:
    daily = public_daily(request, day, variant)
    table = Table.of(find_board(daily, request.GET.get("board") or Board.Name.FAIR))
    context = {
        "daily": daily_document(daily, None),
        "day": daily.day,
        "board": table.board.name,
        "label": TITLES[Board.Name(table.board.name)],
        "rows": table.page(ROWS)[0],
        "total": table.total,
        "changing": not daily.is_final,
    }
    return framed("daily", context)


@embed
def tournament(request: HttpRequest, id: str) -> HttpResponse:
    found = find_tournament(id, None)
    context = {
        "tournament": tournament_document(found, None),
        "rows": placings(found, None, 0, ROWS),
        "changing": found.status != "final",
    }
    return framed("tournament", context)
