"""Slowing those who guess at one account's password, without locking its owner out.

Wrong passwords are counted for the account, wherever they come from. Once there have been a few in
a minute, each network has one try, which is enough for the owner on a new device. Once there have
been many, strangers wait for the next minute. A place that the account knows is never held up.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_network

from django.conf import settings
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from django.utils.translation import ngettext

from solitaire.api.problems import Forbidden, Throttled, Unauthenticated
from solitaire.api.throttle import WINDOW, address, count, spend

from . import known_devices, password_hashing
from .name_spelling import folded

FEW, MANY = 10, 60


@contextmanager
def attempt(request: HttpRequest, username: str) -> Iterator[None]:
    """Around the check of a password, which raises if it is wrong. Raises Throttled."""
    name, here = folded(username), address(request)
    place = known_devices.recognise(request, name)
    spend("sign-ins to one account", (place or here, name))
    if place or not settings.THROTTLE:
        with password_hashing.turn(here, familiar=bool(place)):
            yield
        return
    account, network = _key(name), _key(name, _network(here))
    _require_a_try(account, network)
    with password_hashing.turn(here):
        _require_a_try(account, network)  # again, or guesses sent at once would all be heard
        try:
            yield
        except (Unauthenticated, Forbidden, ValidationError):
            count(account)
            count(network)
            raise


def _require_a_try(account: str, network: str) -> None:
    wrong = count(account, 0)
    if wrong >= MANY or (wrong >= FEW and count(network, 0)):
        wait = WINDOW - int(time.time()) % WINDOW
        words = ngettext(
            "Too many wrong passwords for this account. Try again in %(count)s s, or from "
            "somewhere you have signed in before.",
            "Too many wrong passwords for this account. Try again in %(count)s s, or from "
            "somewhere you have signed in before.",
            wait,
        )
        raise Throttled(
            words % {"count": wait},
            retry_after=wait,
        )


def _network(address: str) -> str:
    """As many addresses as one person can easily have."""
    host = address.partition("/")[0]
    try:
        return str(ip_network((host, 48 if ":" in host else 24), strict=False))
    except ValueError:
        return address


def _key(*parts: str) -> str:
    return salted_hmac("wrong passwords", ascii(parts), algorithm="sha256").hexdigest()
