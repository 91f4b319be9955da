"""Turns at hashing a password, which takes 100 MB and every core for a moment."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import Lock
from weakref import WeakValueDictionary

from django.conf import settings
from django.db import connection

from solitaire.api.problems import Throttled

PATIENCE = 15.0  # seconds for which a request waits for its turn
LONGEST_REST = 0.5

_addresses: WeakValueDictionary[str, Lock] = WeakValueDictionary()
_strangers, _hasher = Lock(), Lock()
_rested_at = 0.0


@contextmanager
def turn(address: str, *, familiar: bool = False) -> Iterator[None]:
    """One at a time in this process, and for at most half of the time. Raises Throttled.

    An address queues behind itself first, so its flood holds one place in the common queue.
    Strangers hold one place between them, so a `familiar` caller is soon served.
    """
    global _rested_at
    own = _addresses.setdefault(address, Lock())
    give_up = time.monotonic() + PATIENCE
    with ExitStack() as held:
        for lock in (own, _hasher) if familiar else (own, _strangers, _hasher):
            _wait_for(lock, give_up)
            held.callback(lock.release)
        if settings.THROTTLE:
            time.sleep(min(max(_rested_at - time.monotonic(), 0), LONGEST_REST))
        began = time.monotonic()
        try:
            yield
        finally:
            ended = time.monotonic()
            _rested_at = ended + (ended - began)


def _wait_for(lock: Lock, give_up: float) -> None:
    if lock.acquire(blocking=False):
        return
    if not connection.in_atomic_block:
        connection.close()  # or those who wait would empty the pool
    if not lock.acquire(timeout=max(give_up - time.monotonic(), 0) if settings.THROTTLE else -1):
        raise Throttled("Too many people are signing in. Try again in 5 s.", retry_after=5)
