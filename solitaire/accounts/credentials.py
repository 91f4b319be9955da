"""Who opened a socket, and whether they still may."""

from collections.abc import Collection, Iterator, Mapping
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.models import Session
from django.http.cookie import parse_cookie
from django.utils import timezone

from solitaire.api.problems import Forbidden

from .models import Player, Token
from .tokens import find_token


def identify(headers: Mapping[str, str]) -> tuple[Player, str] | None:
    """The player behind a handshake, and their credential: a token's id or a session's key."""
    if "authorization" in headers:
        token = find_token(headers["authorization"])
        return token.player, token.id
    key = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME, "")
    if not key.isalnum():
        return None
    if not _from_our_own_page(headers):
        raise Forbidden("Another site's page may not use your session")
    return next(_signed_in([key]), None)


def still_valid(credentials: Collection[str]) -> set[str]:
    tokens = Token.objects.filter(pk__in=credentials, player__is_banned=False)
    valid = set(tokens.values_list("pk", flat=True))
    return valid | {key for _, key in _signed_in(set(credentials) - valid)}


def _signed_in(keys: Collection[str]) -> Iterator[tuple[Player, str]]:
    """What `django.contrib.auth.get_user` decides, for many sessions in two queries."""
    sessions = Session.objects.filter(pk__in=keys, expire_date__gt=timezone.now())
    contents = {session.pk: session.get_decoded() for session in sessions}
    owners = {key: int(data[SESSION_KEY]) for key, data in contents.items() if SESSION_KEY in data}
    players = Player.objects.in_bulk(owners.values())
    for key, owner in owners.items():
        player, proof = players.get(owner), contents[key].get(HASH_SESSION_KEY)
        if player and player.is_active and proof == player.get_session_auth_hash():
            yield player, key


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
