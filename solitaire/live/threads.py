"""Where sockets do their database work.

Channels' `database_sync_to_async` would put every socket's queries on one thread. These threads
keep their connections, which spares each move a visit to the pool.
"""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any, TypeVar

from django.conf import settings
from django.db import Error, connection

T = TypeVar("T")

TRUSTED_FOR = 1  # seconds, after which an idle connection is tried before it is used

# Apart, so that loading a long game for a watcher never holds up a move.
ANSWERING = ThreadPoolExecutor(settings.SOCKET_THREADS, "answering")
LOADING = ThreadPoolExecutor(2, "loading")
# For long messages, which wait for their turn. These give their connections back.
WAITING = ThreadPoolExecutor(100, "waiting")

_last = threading.local()


async def run(threads: ThreadPoolExecutor, work: Callable[..., T], *args: Any) -> T:
    guard = _borrowing if threads is WAITING else _guarded
    return await asyncio.get_running_loop().run_in_executor(threads, guard, work, *args)


def _borrowing(work: Callable[..., T], *args: Any) -> T:
    with closing(connection):
        return work(*args)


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
