"""What is pushed to a daily's page. It is no part of the API."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from django.utils import translation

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


def _watched_boards(held: dict[str, int]) -> Iterator[tuple[Board, list[str]]]:
    """Of keys such as `board:watcher`, each board that has changed and its watchers."""
    versions: dict[str, dict[str, int]] = defaultdict(dict)
    for key, version in held.items():
        id, _, watcher = key.partition(":")
        versions[id][watcher] = version
    for board in boards_ahead({id: min(seen.values()) for id, seen in versions.items()}):
        yield board, list(versions[str(board.pk)])


def _changed_tops(held: dict[str, int]) -> dict[str, News]:
    """The keys are `board:language`, so the rows are drawn once in each that is being read."""
    found = {}
    for board, languages in _watched_boards(held):
        for language in languages:
            with translation.override(language):
                found[f"{board.pk}:{language}"] = _top_news(board)
    return found


def _changed_standings(held: dict[str, int]) -> dict[str, News]:
    """The keys are `board:player`."""
    found = {}
    for board, watchers in _watched_boards(held):
        players = {int(each) for each in watchers}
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
            key = f"{self._board}:{self.player.pk}"
            self._own = self.watch(STANDINGS, Watch(key, 0, self._offer_standing))

    def open(self, **path: str) -> tuple[str, News]:
        self._board, news = super().open(**path)
        return f"{self._board}:{self.language}", news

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
