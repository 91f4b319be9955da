"""Word of changes between processes, over the channel layer. It carries names, never cards.

Each game, board or race has a group of its own, and a process is in it only while it shows that
thing. So what a process hears does not grow with the number of processes.
"""

import asyncio
import logging
import threading
import uuid
from collections.abc import Callable
from contextvars import Context
from typing import Any, NamedTuple

from channels.layers import get_channel_layer
from django.conf import settings

from .metrics import CHANGES_HEARD
from .outbox import Outbox

logger = logging.getLogger(__name__)

RETRY_AFTER = 2  # seconds

_ORIGIN = uuid.uuid4().hex
_sender = threading.local()


class Topic(NamedTuple):
    feed: str
    key: str

    @property
    def group(self) -> str:
        return f"{self.feed}.{self.key}"


def tell(topic: Topic, version: int) -> None:
    if settings.CHANNEL_LAYERS:
        _outbox.put(topic, version)


class Listener:
    """Passes on what other processes tell of the topics that it follows. For the event loop."""

    def __init__(self, hear: Callable[[Topic, int], None], joined: Callable[[Topic], None]) -> None:
        self._hear, self._joined = hear, joined
        self._to_do: dict[Topic, bool] = {}  # groups to join, or else to leave
        self._entered: set[Topic] = set()  # those that the layer has been asked to join
        self._asked = asyncio.Event()
        self._channel = ""
        self._tasks: list[asyncio.Task[None]] = []

    def follow(self, topic: Topic, wanted: bool = True) -> None:
        if layer := get_channel_layer():
            self._to_do[topic] = wanted
            if not (wanted or topic in self._entered):
                del self._to_do[topic]  # or they would pile up while Redis is away
            self._asked.set()
            if not self._tasks:
                self._start(self._keep_groups(layer))

    async def _keep_groups(self, layer: Any) -> None:
        while await self._asked.wait():
            self._asked.clear()
            try:
                if not self._channel:
                    self._channel = await layer.new_channel()
                    self._start(self._listen(layer))
                while self._to_do:
                    await self._join_or_leave(layer, *self._to_do.popitem())
            except Exception as error:
                logger.warning("Not hearing of other processes' changes: %r", error)
                await asyncio.sleep(RETRY_AFTER)
                self._asked.set()

    async def _join_or_leave(self, layer: Any, topic: Topic, wanted: bool) -> None:
        try:
            if wanted:
                self._entered.add(topic)
                await layer.group_add(topic.group, self._channel)
                self._joined(topic)
            else:
                await layer.group_discard(topic.group, self._channel)
                self._entered.discard(topic)
        except Exception:
            self._to_do.setdefault(topic, wanted)
            raise

    async def _listen(self, layer: Any) -> None:
        """The layer itself connects again, and rejoins its groups, when Redis comes back."""
        while message := await layer.receive(self._channel):
            if message["origin"] != _ORIGIN:
                CHANGES_HEARD.inc()
                self._hear(Topic(*message["topic"]), message["version"])

    def _start(self, work: Any) -> None:
        # In an empty context: these tasks outlive the socket that happens to start them.
        self._tasks.append(asyncio.create_task(work, context=Context()))


def _send(batch: dict[Topic, int]) -> None:
    if not hasattr(_sender, "runner"):
        _sender.runner = asyncio.Runner()  # one loop for good, as the layer connects once a loop
    _sender.runner.run(_publish(get_channel_layer(), batch))


async def _publish(layer: Any, batch: dict[Topic, int]) -> None:
    for topic, version in batch.items():
        async with asyncio.timeout(1):
            message = {"origin": _ORIGIN, "topic": list(topic), "version": version}
            await layer.group_send(topic.group, message)


_outbox = Outbox("changes", _send, pause=0.03)
