"""What every socket does: open with the state, push changes, and answer each message once."""

import asyncio
import time
from collections.abc import Callable, Iterable, Set
from contextlib import suppress
from typing import Any, ClassVar, TypeVar

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from solitaire.api import languages
from solitaire.api.bodies import read_object
from solitaire.api.errors import as_problem
from solitaire.api.problems import Invalid, NotFound, Problem, Throttled
from solitaire.api.scopes import EVERY_SCOPE, PLAY, Scope, require
from solitaire.api.size_limits import MAX_BYTES
from solitaire.api.throttle import Allowance, Caller
from solitaire.concurrency import threads
from solitaire.concurrency.fair_queue import FairQueue

from . import metrics
from .feeds import Feed, News, Watch, encode

T = TypeVar("T")

# A player's messages are answered one at a time, so many sockets buy no more of the threads.
_messages = FairQueue(for_each=1)


class LiveSocket(AsyncWebsocketConsumer):
    """A subclass names its `feed` and says how to `open`. Plain methods may use the database."""

    feed: ClassVar[Feed]
    longest_quick: ClassVar[int] = MAX_BYTES  # a longer message may have to wait for its turn
    language: str
    caller = Caller()
    granted: Set[Scope] = EVERY_SCOPE  # any scope may watch, and a message needs `play`
    subprotocol: str | None = None  # a browser drops a socket that does not agree to its own
    channel_layer_alias = "none"  # the process listens to the layer once, for all of its sockets

    def __init__(self) -> None:
        super().__init__()
        self._watches: list[tuple[Feed, Watch]] = []
        self._allowance = Allowance()
        self._sending = asyncio.Lock()  # keeps an answer from following a newer push
        self._unsent: News | None = None  # a slow reader is owed only the latest
        self._pusher: asyncio.Task[None] | None = None

    def admit(self) -> None:
        """Raise a Problem to refuse the connection."""

    def open(self, **path: str) -> tuple[str, News]:
        """The feed's key for this socket, and the state to begin with."""
        raise NotFound(_("There is no socket at this address"))

    def answer(self, message: dict[str, Any]) -> News:
        raise Invalid(
            _("This socket only pushes; all that it answers is %(ping)s")
            % {"ping": '{"type": "ping"}'}
        )

    def pong(self) -> dict[str, Any]:
        return {"type": "pong"}

    def texts(self, news: News) -> Iterable[str]:
        """What this client is sent of the news."""
        return (news.text,)

    def watch(self, feed: Feed, watch: Watch) -> Watch:
        feed.add(watch)
        self._watches.append((feed, watch))
        return watch

    async def refuse(self, problem: Problem) -> None:
        self._stop_watching()
        await self.close(4000 + problem.status, problem.code)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.language = languages.of_socket(scope)
        translation.activate(self.language)  # for this task alone
        metrics.SOCKETS.inc()
        try:
            with suppress(OSError):  # the client left while we were writing to it
                await super().__call__(scope, receive, send)
        finally:
            metrics.SOCKETS.dec()
            self._stop_watching()

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first visit its one database thread, to close old connections.
        await getattr(self, message["type"].replace(".", "_"))(message)

    async def connect(self) -> None:
        try:
            key, news = await threads.run(threads.FEEDS, self._translating, self._admit_and_open)
        except Exception as error:
            # A browser can read a close code, but not a refused handshake.
            await self.accept(self.subprotocol)
            await self.refuse(as_problem(error))
            return
        async with self._sending:
            self._main = self.watch(self.feed, Watch(key, news.version, self._offer))
            # Only now, so that nothing which follows the handshake is missed.
            await self.accept(self.subprotocol)
            await self._send_news(news)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self._watches:
            return  # refused, and closing
        data = text_data or bytes_data or ""
        message: dict[str, Any] = {}
        async with self._sending:
            try:
                try:
                    message = read_object(data)
                finally:
                    self._allowance.spend()
                reply = await self._reply(message, quick=len(data) <= self.longest_quick)
            except Exception as error:
                reply = {"type": "error", **as_problem(error).document()}
            if self._watches:
                await self.send(encode(reply | {"reply_to": message.get("id")}))
        if reply.get("code") == Throttled.code:
            async with _messages.async_turn(self.caller.player_id or self):
                await asyncio.sleep(0.01)  # a flood waits in its sender's buffers, not in ours

    def _translating(self, work: Callable[..., T], *args: Any) -> T:
        """A pool's threads serve every socket, and are otherwise in English."""
        if self.language == settings.LANGUAGE_CODE:
            return work(*args)
        with translation.override(self.language):
            return work(*args)

    def _admit_and_open(self) -> tuple[str, News]:
        self.admit()
        return self.open(**self.scope["url_route"]["kwargs"])

    async def _reply(self, message: dict[str, Any], *, quick: bool) -> dict[str, Any]:
        if message.get("type") == "ping":
            return self.pong()
        require(self.granted, {PLAY})
        began = time.perf_counter()
        news: News
        async with _messages.async_turn(self.caller.player_id or self):
            if quick:
                news = await threads.run(threads.SOCKETS, self._translating, self.answer, message)
            else:
                news = await threads.run_alone(self.answer, message)
        metrics.ANSWERS.observe(time.perf_counter() - began)
        self._main.version = max(self._main.version, news.version)
        return news.message

    def _offer(self, news: News) -> None:
        if news.version > self._main.version:
            self._unsent = news
            self._pusher = self._pusher or asyncio.create_task(self._push())

    async def _push(self) -> None:
        with suppress(OSError, RuntimeError):  # the socket has closed
            while news := self._unsent:
                self._unsent = None
                async with self._sending:
                    if news.version > self._main.version:
                        await self._send_news(news)
        self._pusher = None

    async def _send_news(self, news: News) -> None:
        for text in self.texts(news):
            await self.send(text)
        self._main.version = news.version

    def _stop_watching(self) -> None:
        while self._watches:
            feed, watch = self._watches.pop()
            feed.remove(watch)
        if self._pusher:
            self._pusher.cancel()
