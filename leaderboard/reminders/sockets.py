"""The inbox has no socket of its own. Any socket sends its count, if asked with `?also=inbox`."""

from typing import Any

from solitaire.accounts.sockets import EXTRA_FEEDS
from solitaire.live.feeds import Feed, News

from .inbox import FEED, unread_documents


def _unread(held: dict[str, int]) -> dict[str, News]:
    return {
        str(player): News(1, {"type": "inbox", "inbox": document})
        for player, document in unread_documents(*map(int, held)).items()
    }


EXTRA_FEEDS["inbox"] = Feed(FEED, _unread, pause=0.25, poll=10)

ADDRESSES: dict[str, Any] = {}
