"""A socket for a pinned notice alone, which costs nothing until the notice changes."""

import asyncio
from collections.abc import Callable

from django.utils.translation import gettext_lazy

from solitaire.accounts.models import Player
from solitaire.accounts.sockets import PlayerSocket
from solitaire.api.problems import NotFound
from solitaire.live.feeds import Feed, News

from .models import Noticeboard

GONE = gettext_lazy("This no longer exists, or is for the members of a club.")


def _news(board: Noticeboard) -> News:
    return News(board.notice_version, {"type": "notice", "notice": board.notice}, board.readers())


class ReadersSocket(PlayerSocket):
    """Its news comes with its `readers`, so one who has left a club is sent no more."""

    def texts(self, news: News) -> tuple[str, ...]:
        if news.subject is None or self.caller.player_id in news.subject:
            return (news.text,)
        self._closing = asyncio.create_task(self.refuse(NotFound(GONE)))
        return ()


def notice_socket(
    model: type[Noticeboard], find: Callable[[str, Player | None], Noticeboard]
) -> type[ReadersSocket]:
    """`find` is given an id and a player, and refuses one who may not see it."""

    def new_notices(held: dict[str, int]) -> dict[str, News]:
        found = model._default_manager.in_bulk(list(held))
        new = {id: _news(each) for id, each in found.items() if each.notice_version > held[id]}
        return dict.fromkeys(held.keys() - found.keys(), News.last(NotFound(GONE))) | new

    class NoticeSocket(ReadersSocket):
        feed = Feed(model.notice_feed(), new_notices, pause=0.1, poll=10)

        def open(self, **path: str) -> tuple[str, News]:
            return path["id"], _news(find(path["id"], self.player))

    return NoticeSocket
