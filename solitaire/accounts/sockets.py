"""Sockets that know their player, and the player's own socket."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable

from django.db.models import Max

from solitaire.api.problems import Unauthenticated, required
from solitaire.api.throttle import Caller, network_of, spend
from solitaire.live.feeds import Feed, News, Watch, encode
from solitaire.live.sockets import LiveSocket

from . import notices
from .credentials import identify, still_valid
from .models import Notice, Player


def _lapsed(held: dict[str, int]) -> dict[str, News]:
    return dict.fromkeys(held.keys() - still_valid(held), News(1, {}))


LAPSED = Feed("credentials", _lapsed, pause=1, poll=10)


class PlayerSocket(LiveSocket):
    """Closes within seconds of a sign-out, a revoked token or a ban."""

    player: Player | None = None
    _credential: str | None = None

    def admit(self) -> None:
        headers = {key.decode(): value.decode("latin-1") for key, value in self.scope["headers"]}
        self.player, self._credential = identify(headers) or (None, None)
        host, _ = self.scope.get("client") or ("", 0)
        self.caller = Caller(self.player.pk if self.player else None, network_of(host))
        spend("connections", self.caller.player_id or self.caller.address)

    async def connect(self) -> None:
        await super().connect()
        if self._credential and self._watches:
            self.watch(LAPSED, Watch(self._credential, 0, self._sign_out))

    def _sign_out(self, news: News) -> None:
        self._closing = asyncio.create_task(self.refuse(Unauthenticated("You were signed out")))


def _new_notices(held: dict[str, int]) -> dict[str, News]:
    waiting = defaultdict(list)
    recent = Notice.objects.filter(player__in=list(map(int, held)), pk__gt=min(held.values()))
    for notice in recent.order_by("pk"):
        if notice.pk > held[key := str(notice.player_id)]:
            waiting[key].append(notice)
    return {key: News(found[-1].pk, {}, found) for key, found in waiting.items()}


class MeSocket(PlayerSocket):
    feed = Feed(notices.FEED, _new_notices, pause=0.01, poll=10)

    def open(self, **path: str) -> tuple[str, News]:
        player = required(self.player)
        latest = player.notices.aggregate(pk=Max("pk", default=0))["pk"]
        return str(player.pk), News(latest, {}, [])

    def texts(self, news: News) -> Iterable[str]:
        return [encode(notice.message) for notice in news.subject if notice.pk > self._main.version]


ADDRESSES = {"me": MeSocket}
