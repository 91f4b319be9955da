"""Keeping sockets up to date with things that change: games, boards, races.

A feed loads a changed thing once for all who watch it in this process. It also looks for changes
by itself now and then, so a lost message costs only a delay.
"""

import asyncio
import json
import logging
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db import transaction

from solitaire.api.problems import Problem
from solitaire.concurrency import threads

from . import relay
from .relay import Topic

logger = logging.getLogger(__name__)

LATEST = sys.maxsize  # as a version: "something changed; go and look"
KEYS_A_QUERY = 500

_feeds: dict[str, "Feed"] = {}

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


@dataclass
class News:
    """The whole state of one thing. Its version only ever rises."""

    version: int
    message: dict[str, Any]
    subject: Any = None  # for sockets that need more than the shared message

    @classmethod
    def last(cls, problem: Problem) -> "News":
        """For a thing that is gone."""
        return cls(LATEST, {"type": "error", **problem.document()})

    @cached_property
    def text(self) -> str:
        return encode(self.message)


@dataclass(eq=False, slots=True)
class Watch:
    key: str
    version: int  # the latest that this watcher has been sent
    deliver: Callable[[News], None]


def announce(feed: str, key: str, version: int = LATEST) -> None:
    """Say that something changed, once the current transaction has committed."""

    def spread() -> None:
        _hear(Topic(feed, key), version)
        relay.tell(Topic(feed, key), version)

    transaction.on_commit(spread)


class Feed:
    """`load` is given the oldest version that is held of each key, and returns what is newer.

    Changes are pushed in batches, `pause` seconds apart; `poll` is how often all is checked. A feed
    whose changes nobody announces has no `name`.
    """

    def __init__(
        self,
        name: str | None,
        load: Callable[[dict[str, int]], dict[str, News]],
        *,
        pause: float,
        poll: float,
    ) -> None:
        self.name, self._load, self._pause, self._poll = name, load, pause, poll
        self._watches: dict[str, set[Watch]] = {}
        self._changed: dict[str, int] = {}
        self._lock = threading.Lock()
        self._wake = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        if name:
            _feeds[name] = self

    def add(self, watch: Watch) -> None:
        # In an empty context: this task outlives the socket that happens to start it.
        self._task = self._task or asyncio.create_task(self._run(), context=Context())
        if self.name and watch.key not in self._watches:
            _listener.follow(Topic(self.name, watch.key))
        self._watches.setdefault(watch.key, set()).add(watch)
        self.hear(watch.key, LATEST)  # it may have changed since the watcher loaded it

    def remove(self, watch: Watch) -> None:
        self._watches[watch.key].discard(watch)
        if not self._watches[watch.key]:
            del self._watches[watch.key]
            if self.name:
                _listener.follow(Topic(self.name, watch.key), wanted=False)

    def hear(self, key: str, version: int) -> None:
        """May be called on any thread."""
        if self._task and key in self._watches:
            with self._lock:
                first = not self._changed
                self._changed[key] = max(version, self._changed.get(key, version))
            if first:
                self._task.get_loop().call_soon_threadsafe(self._wake.set)

    async def _run(self) -> None:
        clock = asyncio.get_running_loop().time
        poll_at = clock() + self._poll
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(poll_at):
                    await self._wake.wait()
            self._wake.clear()
            with self._lock:
                changed, self._changed = self._changed, {}
            # Meanwhile whoever made a change gets it in their answer, and so needs no load.
            await asyncio.sleep(self._pause)
            if clock() >= poll_at:
                changed, poll_at = dict.fromkeys(self._watches, LATEST), clock() + self._poll
            try:
                await self._push(changed)
            except Exception as error:
                logger.warning("The feed of %s will try again: %r", self._load.__name__, error)

    async def _push(self, changed: dict[str, int]) -> None:
        behind = [
            (key, oldest)
            for key, version in changed.items()
            if key in self._watches
            and (oldest := min(watch.version for watch in self._watches[key])) < version
        ]
        for start in range(0, len(behind), KEYS_A_QUERY):
            held = dict(behind[start : start + KEYS_A_QUERY])
            for key, news in (await threads.run(threads.FEEDS, self._load, held)).items():
                for watch in tuple(self._watches.get(key, ())):
                    watch.deliver(news)


def _hear(topic: Topic, version: int = LATEST) -> None:
    if topic.feed in _feeds:
        _feeds[topic.feed].hear(topic.key, version)


# A topic may change between its load and the joining of its group, so it is looked at again then.
_listener = relay.Listener(hear=_hear, joined=_hear)
