"""The threads on which sockets and the busiest routes do their database work.

Channels' `database_sync_to_async` would put every socket's queries on one thread, and Django makes
a thread for each request. These keep their connections, which spares a move a visit to the pool.
"""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from asgiref.sync import ThreadSensitiveContext
from channels.db import database_sync_to_async
from django.conf import settings
from django.db import Error, connection

T = TypeVar("T")

TRUSTED_FOR = 1  # seconds, after which an idle connection is tried before it is used

SOCKETS = ThreadPoolExecutor(settings.SOCKET_THREADS, "sockets")
ROUTES = ThreadPoolExecutor(settings.ROUTE_THREADS, "routes")
IN_ORDER = ThreadPoolExecutor(1, "in order")  # apart, or each would wait for every queued move
FEEDS = ThreadPoolExecutor(2, "feeds")  # apart, so that loading a long game holds up no move

_last = threading.local()


async def run(threads: ThreadPoolExecutor, work: Callable[..., T], *args: Any) -> T:
    return await asyncio.get_running_loop().run_in_executor(threads, _guarded, work, *args)


async def run_alone(work: Callable[..., T], *args: Any) -> T:
    """On a thread of its own, as a request is, for work that may wait in a queue."""
    async with ThreadSensitiveContext():
        return await database_sync_to_async(work)(*args)


def _guarded(work: Callable[..., T], *args: Any) -> T:
    now = time.monotonic()
    idle, _last.used = now - getattr(_last, "used", now), now
    try:
        if idle > TRUSTED_FOR and connection.connection and not connection.is_usable():
            connection.close()
        return work(*args)
    except Error:
        connection.close()  # it may be dead; the next call takes a new one
        raise
