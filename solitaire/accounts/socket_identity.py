"""Who opened a socket, and whether they still may."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth import update_session_auth_hash
from django.contrib.sessions.models import Session
from django.db import transaction
from django.http import HttpRequest
from django.http.cookie import parse_cookie
from django.utils import timezone
from django.utils.translation import gettext as _

from solitaire.api.problems import Forbidden, Unauthenticated

from .models import Player, Token
from .sessions import owners
from .signals import session_moved
from .tickets import use_ticket
from .tokens import find_token

_MOVED_TO = "moved_to"
_MOST_NOTES = 5  # a socket outlives this many new passwords


class Identity(NamedTuple):
    player: Player
    credential: str  # a token's id or a session's key
    scopes: list[str] | None = None


def ticket_holder(secret: str) -> Identity:
    ticket = use_ticket(secret)
    if not still_valid([ticket.credential]):
        raise Unauthenticated(_("You were signed out"))
    return Identity(ticket.player, ticket.credential, ticket.scopes)


def identify(headers: Mapping[str, str]) -> Identity | None:
    """Who is behind a handshake that has no ticket."""
    if "authorization" in headers:
        token = find_token(headers["authorization"])
        return Identity(token.player, token.id, token.scopes)
    key = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME, "")
    if not key.isalnum():
        return None
    if not _from_our_own_page(headers):
        raise Forbidden(_("Another site's page may not use your session"))
    player = owners(_contents([key])).get(key)
    return Identity(player, key) if player and player.is_active else None


def keep_signed_in(request: HttpRequest, player: Player) -> None:
    """Let this session and its open sockets outlive a new password.

    Django gives the session a new key, so that a stolen cookie dies. The sockets know only the old
    key, so a note is left under it, which signs nobody in.
    """
    old_key = str(request.session.session_key)
    with transaction.atomic():
        update_session_auth_hash(request, player)
        request.session.save()
        note = request.session.encode({_MOVED_TO: request.session.session_key})
        until = request.session.get_expiry_date()
        Session(session_key=old_key, session_data=note, expire_date=until).save()
        session_moved.send(Session, old_key=old_key, new_key=request.session.session_key)


def still_valid(credentials: Collection[str]) -> set[str]:
    tokens = Token.objects.filter(pk__in=credentials, player__is_banned=False)
    valid = set(tokens.values_list("pk", flat=True))
    valid |= _signed_in(set(credentials) - valid)
    # A second look, since a password may have changed between the two queries of the first.
    return valid | _signed_in(set(credentials) - valid)


def _signed_in(keys: Collection[str], notes: int = _MOST_NOTES) -> set[str]:
    contents = _contents(keys)
    valid = {key for key, player in owners(contents).items() if player.is_active}
    moved = {key: data[_MOVED_TO] for key, data in contents.items() if data.keys() == {_MOVED_TO}}
    onward = _signed_in(set(moved.values()), notes - 1) if moved and notes else set()
    return valid | {key for key, new_key in moved.items() if new_key in onward}


def _contents(keys: Collection[str]) -> dict[str, dict[str, Any]]:
    sessions = Session.objects.filter(pk__in=keys, expire_date__gt=timezone.now())
    return {session.pk: session.get_decoded() for session in sessions}


def _from_our_own_page(headers: Mapping[str, str]) -> bool:
    origin = headers.get("origin")
    if origin is None or origin in settings.CSRF_TRUSTED_ORIGINS:
        return True  # browsers always send one
    try:
        page = urlsplit(origin)
    except ValueError:
        return False
    secure_enough = page.scheme == "https" or not settings.SESSION_COOKIE_SECURE
    return secure_enough and page.netloc == headers.get("host")
