"""The addresses and browsers in which a player has given their password before."""

from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from solitaire.api.throttle import address

from .models import Place, Player
from .name_spelling import folded

KEPT_FOR = timedelta(days=365)
MOST_A_PLAYER = 50


def remember(request: HttpRequest, player: Player) -> None:
    if player.is_guest:
        return
    seen = [Place(player=player, digest=each) for each in _digests(request, player.username)]
    with transaction.atomic():
        Place.objects.bulk_create(
            seen, update_conflicts=True, unique_fields=["digest"], update_fields=["seen_at"]
        )
        player.places.filter(pk__in=player.places.order_by("-seen_at")[MOST_A_PLAYER:]).delete()


def recognise(request: HttpRequest, username: str) -> str | None:
    """The digest of this browser, or else of this address, if that account knows it."""
    digests = _digests(request, username)
    known = Place.objects.in_bulk(digests)
    return next((digest for digest in digests if digest in known), None)


def _digests(request: HttpRequest, username: str) -> list[str]:
    """Keyed, since every address could be tried; and with the name, so as to link no accounts."""
    # The CSRF cookie marks a browser: it is new at each sign-in, and outlasts signing out.
    marks = {"browser": request.META.get("CSRF_COOKIE"), "address": address(request)}
    return [
        salted_hmac("places", ascii((folded(username), kind, mark)), algorithm="sha256").hexdigest()
        for kind, mark in marks.items()
        if mark
    ]
