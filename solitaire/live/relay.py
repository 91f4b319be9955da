"""Word of changes between processes, over the channel layer. It carries names, never cards."""

import asyncio
import logging
import threading
import uuid
from collections.abc import Callable

from channels.layers import get_channel_layer
from django.conf import settings

from .outbox import Outbox

logger = logging.getLogger(__name__)

GROUP = "changes"
_ORIGIN = uuid.uuid4().hex
_sender = threading.local()


def tell(feed: str, key: str, version: int) -> None:
    if settings.CHANNEL_LAYERS:
        _outbox.put((feed, key), version)


async def listen(hear: Callable[[str, str, int], None]) -> None:
    """Pass on what other processes tell, for as long as this one serves."""
    while layer := get_channel_layer():
        try:
            channel = await layer.new_channel()
            await layer.group_add(GROUP, channel)
            while message := await layer.receive(channel):
                if message["origin"] != _ORIGIN:
                    for change in message["changes"]:
                        hear(*change)
        except Exception as error:
            logger.warning("Not hearing of other processes' changes: %r", error)
            await asyncio.sleep(2)


def _send(batch: dict[tuple[str, str], int]) -> None:
    if not hasattr(_sender, "runner"):
        _sender.runner = asyncio.Runner()  # one loop for good, as the layer connects once a loop
    _sender.runner.run(_publish([(*topic, version) for topic, version in batch.items()]))


async def _publish(changes: list[tuple[str, str, int]]) -> None:
    if layer := get_channel_layer():
        async with asyncio.timeout(1):
            await layer.group_send(GROUP, {"origin": _ORIGIN, "changes": changes})


_outbox = Outbox("changes", _send, pause=0.03)
