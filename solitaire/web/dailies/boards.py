"""The board on a daily's page. Its top rows are the same for nearly all who look at it, so they
are pushed ready drawn."""

from threading import Lock
from typing import Any

from cachetools import LRUCache, cached
from cachetools.func import ttl_cache
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy, pgettext_lazy

from leaderboard.boards.documents import RowDocument
from leaderboard.boards.reading import Table, find_board
from leaderboard.clubs.membership import club_names, find_club, organises
from leaderboard.dailies.serializers import BoardPageQuery
from leaderboard.fairplay.moderation import is_moderator, table_of
from leaderboard.friends.boards import among_friends
from leaderboard.models import Board, Daily, Follow
from solitaire.accounts.authentication import viewer
from solitaire.api.prepared_queries import Slot, prepared
from solitaire.web.shell.pages import asked

from .plots import plot_of

ROWS, MORE_ROWS = 10, 25  # at the top of a whole board, and on any other page of one
LARGE = 1_000  # rows, from which what many viewers ask for is cached
PLOT_KEPT_FOR = 30  # seconds, on a large board, where it takes thousands of wins to change its look
BOARDS = {
    Board.Name.FAIR: pgettext_lazy("leaderboard", "Fair"),
    Board.Name.FASTEST: pgettext_lazy("leaderboard", "Fastest"),
    Board.Name.SHORTEST: pgettext_lazy("leaderboard", "Shortest"),
    Board.Name.RANKED: pgettext_lazy("leaderboard", "All"),
    Board.Name.BOTS: pgettext_lazy("leaderboard", "Bots"),
}.items()
TITLES = {
    Board.Name.FAIR: gettext_lazy("Fair board"),
    Board.Name.FASTEST: gettext_lazy("Fastest board"),
    Board.Name.SHORTEST: gettext_lazy("Shortest board"),
    Board.Name.RANKED: gettext_lazy("All board"),
    Board.Name.BOTS: gettext_lazy("Bots board"),
}


def board_of(request: HttpRequest, daily: Daily, fair: Board) -> dict[str, Any]:
    """The board that the query asks for. The fair one has been read already."""
    player, wanted = viewer(request), asked(request, BoardPageQuery) if request.GET else {}
    club = find_club(wanted["club"], player) if "club" in wanted else None
    name, par = wanted.get("board", fair.name), daily.deal and daily.deal.par
    table = table_of(fair if name == fair.name else find_board(daily, name), player, club)
    if friends_only := wanted.get("following"):
        table = among_friends(table)
    is_narrowed = club or friends_only
    board, me, is_large = table.board, table.mine(), table.board.total >= LARGE
    # A viewer who is near the top has their own row marked, and linked to their game.
    is_particular = is_narrowed or "cursor" in wanted or (me and me["rank"] <= ROWS)
    size = MORE_ROWS if is_narrowed or "cursor" in wanted else ROWS
    rows, cursor = table.page(size, wanted.get("cursor", "")) if is_particular else _top_of(board)
    wins = _wins_on(board) if is_large and not is_narrowed else table.wins_by_moves()
    mine = me["moves"] if me and me["won"] else None
    return {
        "board": board,
        "boards": BOARDS,
        "title": TITLES[name],
        "set_aside": table.set_aside,
        "moderating": player and (organises(club, player) if club else is_moderator(player)),
        "club": club,
        "clubs": club_names(player.pk) if player else [],
        "friends_only": friends_only,
        "has_friends": player and bool(_first_followed(player.pk)),
        "rows": rows,
        "shows_top": not is_particular,
        "cursor": cursor,
        "total": table.total,
        "me": me,
        "among_them": me if me in rows else None,
        "wins": sum(players for _, players in wins),
        "plot": plot_of(wins, par, mine) if wins and par else None,
    }


def drawn_top(board: Board, daily: Daily) -> str:
    about = {"par": daily.deal.par if daily.deal else None, "status": daily.status}
    context = {"rows": _top_of(board)[0], "board": board, "daily": about, "me": None}
    return render_to_string("dailies/rows.html", context)


@prepared
def _first_followed(player: Slot) -> QuerySet[Follow, Any]:
    return Follow.objects.filter(player=player).values_list("other")[:1]


def _top_of(board: Board) -> tuple[list[RowDocument], str | None]:
    return _cached_top(board) if board.total >= LARGE else Table.of(board).page(ROWS)


@cached(LRUCache(64), lambda board: (board.pk, board.version, board.contest.is_final), Lock())
def _cached_top(board: Board) -> tuple[list[RowDocument], str | None]:
    return Table.of(board).page(ROWS)


@ttl_cache(64, PLOT_KEPT_FOR)
def _wins_on(board: Board) -> list[tuple[int, int]]:
    return Table.of(board).wins_by_moves()
