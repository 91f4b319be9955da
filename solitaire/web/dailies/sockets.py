"""What is pushed to a daily's page. It is no part of the API."""

import asyncio
from collections import defaultdict
from contextlib import suppress

from leaderboard.boards.reading import Table
from leaderboard.dailies.sockets import BoardSocket, boards_ahead
from leaderboard.models import Board
from solitaire.live.feeds import Feed, News, Watch, encode

from .boards import drawn_top


def _top_news(board: Board) -> News:
    daily = board.contest.daily
    brief = {"type": "top", "status": daily.status, "version": board.version, "total": board.total}
    if board.name in (Board.Name.RANKED, Board.Name.FAIR):
        brief["players"] = board.total + board.set_aside
    return News(board.version, brief | {"rows": drawn_top(board, daily)}, subject=encode(brief))


def _changed_tops(held: dict[str, int]) -> dict[str, News]:
    return {str(board.pk): _top_news(board) for board in boards_ahead(held)}


def _changed_standings(held: dict[str, int]) -> dict[str, News]:
    """The keys are `board:player`."""
    viewers: dict[str, dict[int, int]] = defaultdict(dict)
    for key, version in held.items():
        id, _, player = key.partition(":")
        viewers[id][int(player)] = version
    found = {}
    for board in boards_ahead({id: min(seen.values()) for id, seen in viewers.items()}):
        players = viewers[str(board.pk)].keys()
        standings = Table.of(board).standings_of(players)
        for each in players:
            message = {"type": "standing", "me": standings.get(each)}
            found[f"{board.pk}:{each}"] = News(board.version, message)
    return found


STANDINGS = Feed(None, _changed_standings, pause=1, poll=30)


class PageSocket(BoardSocket):
    """A board may change all the time, so it is only polled. Its top rows seldom change."""

    feed = Feed(None, _changed_tops, pause=0, poll=5)
    _rows = _standing = ""

    async def connect(self) -> None:
        await super().connect()
        if self.player and self._watches:
            key = f"{self._main.key}:{self.player.pk}"
            self._own = self.watch(STANDINGS, Watch(key, 0, self._offer_standing))

    def news_of(self, board: Board) -> News:
        return _top_news(board)

    def texts(self, news: News) -> tuple[str]:
        shown, self._rows = self._rows, news.message["rows"]
        return (news.subject if shown == self._rows else news.text,)

    def _offer_standing(self, news: News) -> None:
        self._own.version = news.version
        if news.text != self._standing:
            self._standing = news.text
            self._telling = asyncio.create_task(self._tell(news.text))

    async def _tell(self, text: str) -> None:
        with suppress(OSError, RuntimeError):  # the socket has closed
            await self.send(text)


ADDRESSES = {r"dailies/(?P<day>[\w-]+)/(?P<variant>[\w-]+)": PageSocket}
