"""Where sockets do their database work.

Channels' `database_sync_to_async` would put every socket's queries on one thread. These threads
keep their connections, which spares each move a visit to the pool.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.conf import settings
from django.db import Error, connection

T = TypeVar("T")

# Apart, so that loading a long game for a watcher never holds up a move.
ANSWERING = ThreadPoolExecutor(settings.SOCKET_THREADS, "answering")
LOADING = ThreadPoolExecutor(2, "loading")


async def run(threads: ThreadPoolExecutor, work: Callable[..., T], *args: Any) -> T:
    return await asyncio.get_running_loop().run_in_executor(threads, _guarded, work, *args)


def _guarded(work: Callable[..., T], *args: Any) -> T:
    try:
        return work(*args)
    except Error:
        connection.close()  # it may be dead; the next call takes a new one
        raise
