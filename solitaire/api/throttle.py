"""Limits on how often something may be done, set well above honest play."""

import logging
import time
from functools import cache
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.core.cache import BaseCache, caches
from django.http import HttpRequest
from redis import RedisError
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from .problems import Throttled

logger = logging.getLogger(__name__)

WINDOW = 60
PER_WINDOW = {
    "requests": 6000,
    "moves": 1200,
    "new games": 300,
    "new races": 30,
    "new clubs and seasons": 20,
    "solutions": 120,
    "exports": 30,
    "sign-ups": 100,
    "sign-ins": 100,
    "sign-ins to one account": 20,
    "connections": 600,
}
REST_AFTER_FAILURE = 10  # seconds for which counts stay in this process once Redis has failed

_shared_again_at = 0.0


def spend(action: str, who: object) -> None:
    """Count one more of these by this player or address. Raises Throttled."""
    if not settings.THROTTLE:
        return
    window, elapsed = divmod(int(time.time()), WINDOW)
    key = sha256(ascii((action, who, window)).encode()).hexdigest()[:32]
    if _count(key) > PER_WINDOW[action]:
        wait = WINDOW - elapsed
        raise Throttled(f"Too many {action}. Try again in {wait} s.", retry_after=wait)


def address(request: HttpRequest) -> str:
    """The server has already applied the forwarded headers of the proxies that it trusts."""
    return str(request.META.get("REMOTE_ADDR"))


class EveryRequest(BaseThrottle):
    def allow_request(self, request: Request, view: Any) -> bool:
        spend("requests", request.user.pk or address(request))
        return True


class Allowance:
    """A token bucket for one socket's messages. It needs no shared count, and so no waiting."""

    __slots__ = ("left", "since")
    BURST, PER_SECOND = 300, 30

    def __init__(self) -> None:
        self.left, self.since = float(self.BURST), time.monotonic()

    def spend(self) -> None:
        now = time.monotonic()
        self.left = min(self.BURST, self.left + (now - self.since) * self.PER_SECOND)
        self.since = now
        if self.left >= 1:
            self.left -= 1
        elif settings.THROTTLE:
            raise Throttled("Too many messages. Try again in 1 s.", retry_after=1)


def _count(key: str) -> int:
    global _shared_again_at
    if time.monotonic() >= _shared_again_at:
        try:
            return _increment("default", key)
        except RedisError as error:
            logger.warning("Throttles count in this process while Redis is away: %s", error)
            _shared_again_at = time.monotonic() + REST_AFTER_FAILURE
    return _increment("local", key)


def _increment(alias: str, key: str) -> int:
    counts = _counts(alias)
    try:
        return counts.incr(key)
    except ValueError:
        return 1 if counts.add(key, 1, timeout=2 * WINDOW) else counts.incr(key)


@cache
def _counts(alias: str) -> BaseCache:
    """One for the process. Under ASGI, `caches[alias]` connects to Redis anew for each request."""
    return caches.create_connection(alias)
