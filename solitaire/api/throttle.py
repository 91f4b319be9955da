"""Limits on how often something may be done, set well above honest play."""

import ipaddress
import logging
import math
import threading
import time
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple

from cachetools import TTLCache
from django.conf import settings
from django.core.cache import BaseCache, caches
from django.http import HttpRequest
from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from redis import RedisError
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from .problems import Throttled

logger = logging.getLogger(__name__)


class Limit(NamedTuple):
    most: int  # in a window
    refusal: Promise


WINDOW = 60
LIMITS = {
    "requests": Limit(6000, gettext_lazy("Too many requests.")),
    # Translators: The player has loaded too many web pages.
    "pages": Limit(1200, gettext_lazy("Too many pages.")),
    "moves": Limit(1200, gettext_lazy("Too many moves.")),
    "moves replayed": Limit(150_000, gettext_lazy("Too many moves replayed.")),
    "moves stored": Limit(60_000, gettext_lazy("Too many moves stored.")),
    "new games": Limit(300, gettext_lazy("Too many new games.")),
    "new races": Limit(30, gettext_lazy("Too many new races.")),
    "new duels": Limit(30, gettext_lazy("Too many new duels.")),
    "follows and blocks": Limit(60, gettext_lazy("Too many follows and blocks.")),
    "new tournaments": Limit(20, gettext_lazy("Too many new tournaments.")),
    "entries": Limit(60, gettext_lazy("Too many entries.")),
    "new clubs and seasons": Limit(20, gettext_lazy("Too many new clubs and seasons.")),
    "solutions": Limit(120, gettext_lazy("Too many solutions.")),
    "reports and reviews": Limit(10, gettext_lazy("Too many reports and reviews.")),
    "exports": Limit(30, gettext_lazy("Too many exports.")),
    "account exports": Limit(3, gettext_lazy("Too many account exports.")),
    "previews": Limit(120, gettext_lazy("Too many previews.")),
    "pictures drawn": Limit(120, gettext_lazy("Too many pictures drawn.")),
    "animations": Limit(6, gettext_lazy("Too many animations.")),
    "statistics": Limit(120, gettext_lazy("Too many statistics.")),
    "sign-ups": Limit(100, gettext_lazy("Too many sign-ups.")),
    "sign-ins": Limit(100, gettext_lazy("Too many sign-ins.")),
    "sign-ins to one account": Limit(20, gettext_lazy("Too many sign-ins to one account.")),
    "recoveries": Limit(20, gettext_lazy("Too many recoveries.")),
    "emails": Limit(10, gettext_lazy("Too many emails.")),
    "webhook changes and tests": Limit(20, gettext_lazy("Too many webhook changes and tests.")),
    "webhook deliveries": Limit(120, gettext_lazy("Too many webhook deliveries.")),
    "push changes and tests": Limit(20, gettext_lazy("Too many push changes and tests.")),
    "connections": Limit(600, gettext_lazy("Too many connections.")),
    "tickets": Limit(600, gettext_lazy("Too many tickets.")),
    "new apps": Limit(20, gettext_lazy("Too many new apps.")),
    "new variants": Limit(20, gettext_lazy("Too many new variants.")),
}
DAY = 24 * 3600
MOVES_A_DAY = 2_000_000  # that one player may have stored, which is about 280 MB
# Each of these leaves rows for good, and counts against the day's allowance as so many moves.
STORED_AS_MOVES = {
    "new games": 100,
    "new races": 100,
    "new duels": 100,
    "new tournaments": 100,
    "new clubs and seasons": 100,
    "new apps": 100,
}
PLAYERS_AN_ADDRESS = 5  # an address may cause as much work as this many players
REST_AFTER_FAILURE = 10  # seconds for which counts stay in this process once Redis has failed
UNTOLD = 0.01  # of a limit, which a process may count before it tells the others

_shared_again_at = 0.0
# For each count: what it was when it was last shared, and what has been added here since.
_tallies: TTLCache[str, tuple[int, int]] = TTLCache(100_000, WINDOW)
_tallying = threading.Lock()


class Caller(NamedTuple):
    """Who caused some work. Anyone can become many guests, so their address counts too."""

    player_id: int | None = None
    address: str = ""


SERVER = Caller()  # for the server's own work, which takes its turn but has no allowance


def caller(request: HttpRequest) -> Caller:
    return Caller(request.user.pk, address(request))


def address(request: HttpRequest) -> str:
    """The server has already applied the forwarded headers of the proxies that it trusts."""
    return network_of(str(request.META.get("REMOTE_ADDR")))


def network_of(host: str) -> str:
    """One subscriber has a whole IPv6 /64, so that is one address."""
    try:
        ip = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))


def spend(action: str, who: object, amount: int = 1, *, shares: int = 1) -> None:
    """Count more of these by this player or address. Raises Throttled."""
    most = shares * LIMITS[action].most
    if settings.THROTTLE and count(ascii((action, who)), amount, untold=int(UNTOLD * most)) > most:
        wait = WINDOW - int(time.time()) % WINDOW
        raise Throttled.for_seconds(LIMITS[action].refusal, wait)


def spend_work(action: str, by: Caller, amount: int) -> None:
    """The player comes first, so that one who is refused costs their neighbours nothing more."""
    if by.player_id is not None:
        spend(action, by.player_id, amount)
    if by.address:
        spend(action, by.address, amount, shares=PLAYERS_AN_ADDRESS)


def spend_storage(by: Caller, moves: int, *, refusable: bool = True) -> None:
    """Count against the day's allowance. A contest's moves are counted, but never refused."""
    for who, shares in (by.player_id, 1), (by.address, PLAYERS_AN_ADDRESS):
        if not (who and settings.THROTTLE):
            continue
        if count(ascii(("stored", who)), moves, window=DAY) > shares * MOVES_A_DAY and refusable:
            wait = DAY - int(time.time()) % DAY
            raise Throttled(_stored_enough(shares > 1, math.ceil(wait / 3600)), retry_after=wait)


def _stored_enough(is_network: bool, hours: int) -> str:
    if is_network:
        cause = _("Your network has stored all the games and moves that a day allows.")
    else:
        cause = _("You have stored all the games and moves that a day allows.")
    # Translators: The cause is a whole sentence.
    words = ngettext(
        "%(cause)s Try again in %(count)s h. You can still play the dailies, and in "
        "events that others have set up.",
        "%(cause)s Try again in %(count)s h. You can still play the dailies, and in "
        "events that others have set up.",
        hours,
    )
    return words % {"cause": cause, "count": hours}


def count(key: str, amount: int = 1, *, untold: int = 0, window: int = WINDOW) -> int:
    """This minute's count, or this `window`'s, in all processes together, after adding to it.

    Up to `untold` may be added without a visit to Redis, which costs more than a move does.
    """
    key = sha256(ascii((key, int(time.time()) // window)).encode()).hexdigest()[:32]
    with _tallying:
        shared, added = _tallies.get(key, (0, 0))
        if 0 < (added := added + amount) <= untold:
            _tallies[key] = shared, added
            return shared + added
        _tallies[key] = shared + added, 0
    total = _share(key, added, window)
    with _tallying:
        _tallies[key] = total, _tallies.get(key, (0, 0))[1]
    return total


def _share(key: str, amount: int, window: int) -> int:
    global _shared_again_at
    if time.monotonic() >= _shared_again_at:
        try:
            return _increment("default", key, amount, window)
        except RedisError as error:
            logger.warning("Throttles count in this process while Redis is away: %s", error)
            _shared_again_at = time.monotonic() + REST_AFTER_FAILURE
    return _increment("local", key, amount, window)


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
            raise Throttled.for_seconds(_("Too many messages."), 1)


def _increment(alias: str, key: str, amount: int, window: int) -> int:
    counts = _counts(alias)
    try:
        return counts.incr(key, amount)
    except ValueError:
        return (
            amount if counts.add(key, amount, timeout=window + WINDOW) else counts.incr(key, amount)
        )


@cache
def _counts(alias: str) -> BaseCache:
    """One for the process. Under ASGI, `caches[alias]` connects to Redis anew for each request."""
    return caches.create_connection(alias)
