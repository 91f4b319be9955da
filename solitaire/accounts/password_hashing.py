"""Turns at hashing a password, which takes 100 MB and every core for a moment."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.utils.translation import gettext_lazy

from solitaire.concurrency.fair_queue import FairQueue

LONGEST_REST = 0.5  # seconds

_queue = FairQueue(
    in_all=1,
    timeout=15 if settings.THROTTLE else None,
    refusal=gettext_lazy("Too many people are signing in."),
)
_rested_at = 0.0


@contextmanager
def turn(address: str, *, familiar: bool = False) -> Iterator[None]:
    """One at a time in this process, and for at most half of the time. Raises Throttled.

    Strangers share one key, so a caller who is `familiar` to the account is soon served.
    """
    global _rested_at
    with _queue.turn(address if familiar else "strangers", address):
        if settings.THROTTLE:
            time.sleep(min(max(_rested_at - time.monotonic(), 0), LONGEST_REST))
        began = time.monotonic()
        try:
            yield
        finally:
            ended = time.monotonic()
            _rested_at = ended + (ended - began)
