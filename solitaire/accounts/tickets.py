"""Tickets open a socket for a page on another origin, which can send it no header.

A ticket is a row, so every process knows it, and deleting the row settles who has used it.
"""

import secrets
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from solitaire.api.problems import Unauthenticated

from .models import Player, Ticket
from .tokens import digest

SUBPROTOCOL = "ticket."
GOOD_FOR = timedelta(seconds=30)


def issue_ticket(player: Player, credential: str, scopes: list[str] | None) -> str:
    secret = secrets.token_urlsafe(32)
    player.tickets.create(digest=digest(secret), credential=credential, scopes=scopes)
    return secret


def use_ticket(secret: str) -> Ticket:
    fresh = Ticket.objects.filter(pk=digest(secret), created_at__gt=timezone.now() - GOOD_FOR)
    if (ticket := fresh.select_related("player").first()) and fresh.delete()[0]:
        return ticket
    raise Unauthenticated(_("This ticket is unknown, used or too old. Get another."))
