"""A replay, a daily's board and a tournament's table, small enough to frame in another site."""

from django.http import HttpRequest, HttpResponse

from games.log import store
from games.play.access import visible_game
from games.play.documents import credited_name, game_document
from leaderboard.boards.tables import Table, find_board
from leaderboard.dailies.documents import daily_document
from leaderboard.models import Board
from leaderboard.tournaments.access import find_tournament
from leaderboard.tournaments.documents import placings, tournament_document
from solitaire.engine import VARIANTS
from solitaire.web.board.shapes import shape_of
from solitaire.web.dailies.boards import BOARDS

from .public import embed, framed, public_daily

ROWS = 10


@embed
def game(request: HttpRequest, id: str) -> HttpResponse:
    game = visible_game(id, None)
    variant = VARIANTS[game.variant]
    context = {
        "game": game_document(game, store.load(game)) | {"player": credited_name(game)},
        "variant": variant,
        "page": {"id": game.id, "shape": shape_of(variant)},
    }
    return framed("game", context)


@embed
def daily(request: HttpRequest, day: str, variant: str) -> HttpResponse:
    daily = public_daily(request, day, variant)
    table = Table.of(find_board(daily, request.GET.get("board") or Board.Name.FAIR))
    context = {
        "daily": daily_document(daily, None),
        "day": daily.day,
        "board": table.board.name,
        "label": dict(BOARDS)[Board.Name(table.board.name)],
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
