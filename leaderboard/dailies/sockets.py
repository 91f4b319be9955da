"""A daily's boards, pushed as they change."""

from urllib.parse import parse_qs

from django.db.models import QuerySet

from leaderboard.boards.kinds import FEED
from leaderboard.boards.models import Board
from leaderboard.boards.reading import Table, find_board
from solitaire.accounts.sockets import PlayerSocket
from solitaire.api.paging import DEFAULT_LIMIT
from solitaire.live.feeds import Feed, News

from .days import find_daily, parse_day


def _board_news(board: Board) -> News:
    daily = board.contest.daily
    results, _ = Table.of(board).page(DEFAULT_LIMIT)
    message = {
        "type": "leaderboard",
        "day": daily.day.isoformat(),
        "variant": daily.variant,
        "status": daily.status,
        "board": board.name,
        "results": results,
        "total": board.total,
    }
    return News(board.version, message)


def boards_ahead(held: dict[str, int]) -> QuerySet[Board]:
    heads = Board.objects.filter(pk__in=held).values_list("pk", "version")
    ahead = Board.objects.filter(pk__in=[pk for pk, version in heads if version > held[str(pk)]])
    return ahead.select_related("contest__daily")


def _changed_boards(held: dict[str, int]) -> dict[str, News]:
    return {str(board.pk): _board_news(board) for board in boards_ahead(held)}


class BoardSocket(PlayerSocket):
    feed = Feed(FEED, _changed_boards, pause=0.4, poll=5)

    def open(self, **path: str) -> tuple[str, News]:
        asked = parse_qs(self.scope["query_string"].decode("latin-1"))
        daily = find_daily(parse_day(path["day"]), path["variant"])
        board = find_board(daily, asked.get("board", [Board.Name.FAIR])[-1])
        return str(board.pk), self.news_of(board)

    def news_of(self, board: Board) -> News:
        return _board_news(board)


ADDRESSES = {r"dailies/(?P<day>[\w-]+)/(?P<variant>[\w-]+)": BoardSocket}
