"""Sockets that know their player, and the player's own socket."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs

from django.db.models import Max
from django.http import QueryDict
from django.utils.translation import gettext

from solitaire.api.problems import Unauthenticated, required
from solitaire.api.scopes import granted_by
from solitaire.api.throttle import Caller, network_of, spend
from solitaire.live.feeds import Feed, News, Watch, encode
from solitaire.live.sockets import LiveSocket

from . import job_notifications, tickets
from .models import Notice, Player
from .serializers import MissedQuery
from .socket_identity import Identity, identify, still_valid, ticket_holder

MOST_MISSED = 200


def _lapsed(held: dict[str, int]) -> dict[str, News]:
    return dict.fromkeys(held.keys() - still_valid(held), News(1, {}))


LAPSED = Feed(None, _lapsed, pause=1, poll=10)

# What any socket also sends of its player's, if `?also=` names it. A feed's keys are players' ids.
EXTRA_FEEDS: dict[str, Feed] = {}


class PlayerSocket(LiveSocket):
    """Closes within seconds of a sign-out, a revoked token or a ban."""

    player: Player | None = None
    _credential: str | None = None
    _extra = ""  # the last message from an extra feed

    def admit(self) -> None:
        self.player, self._credential, scopes = self._identify() or (None, None, None)
        self.granted = granted_by(scopes)
        host, _ = self.scope.get("client") or ("", 0)
        self.caller = Caller(self.player.pk if self.player else None, network_of(host))
        spend("connections", self.caller.player_id or self.caller.address)

    async def connect(self) -> None:
        await super().connect()
        if self._credential and self._watches:
            self.watch(LAPSED, Watch(self._credential, 0, self._sign_out))
            asked = parse_qs(self.scope["query_string"].decode("latin-1")).get("also", [""])
            if feed := EXTRA_FEEDS.get(asked[0]):
                self.watch(feed, Watch(str(self.caller.player_id), 0, self._offer_extra))

    def _offer_extra(self, news: News) -> None:
        """It has no version, so it is compared with what was sent before."""
        if news.text != self._extra:
            self._extra = news.text
            self._sending_extra = asyncio.create_task(self._send_extra(news.text))

    async def _send_extra(self, text: str) -> None:
        with suppress(OSError, RuntimeError):  # the socket has closed
            async with self._sending:
                await self.send(text)

    def _identify(self) -> Identity | None:
        for offer in self.scope.get("subprotocols") or ():
            if offer.startswith(tickets.SUBPROTOCOL):
                self.subprotocol = offer
                return ticket_holder(offer.removeprefix(tickets.SUBPROTOCOL))
        headers = {key.decode(): value.decode("latin-1") for key, value in self.scope["headers"]}
        return identify(headers)

    def _sign_out(self, news: News) -> None:
        self._closing = asyncio.create_task(
            self.refuse(Unauthenticated(gettext("You were signed out")))
        )


def _new_notices(held: dict[str, int]) -> dict[str, News]:
    waiting = defaultdict(list)
    recent = Notice.objects.filter(player__in=list(map(int, held)), pk__gt=min(held.values()))
    for notice in recent.order_by("pk"):
        if notice.pk > held[key := str(notice.player_id)]:
            waiting[key].append(notice)
    return {key: News(found[-1].pk, {}, found) for key, found in waiting.items()}


class MeSocket(PlayerSocket):
    feed = Feed(job_notifications.FEED, _new_notices, pause=0.01, poll=10)

    def open(self, **path: str) -> tuple[str, News]:
        player = required(self.player)
        latest = player.notices.aggregate(pk=Max("pk", default=0))["pk"]
        query = MissedQuery(data=QueryDict(self.scope["query_string"]))
        query.is_valid(raise_exception=True)
        self._seq: int = min(query.validated_data.get("after", latest), latest)
        missed = player.notices.filter(pk__gt=self._seq, pk__lte=latest).order_by("-pk")
        found = list(missed[:MOST_MISSED]) if self._seq < latest else []
        return str(player.pk), News(latest, {}, found[::-1])

    def pong(self) -> dict[str, Any]:
        """With the `seq` to come back with, for a client that has been sent nothing yet."""
        return super().pong() | {"seq": self._seq}

    def texts(self, news: News) -> Iterable[str]:
        for notice in news.subject:
            if notice.pk > self._seq:
                self._seq = notice.pk
                message = self._translating(job_notifications.for_its_reader, notice.message)
                yield encode(message | {"seq": notice.pk})


ADDRESSES = {"me": MeSocket}
