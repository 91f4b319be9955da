"""Bearer tokens: shown once, stored hashed."""

import secrets
from datetime import timedelta
from hashlib import sha256

from django.utils import timezone
from django.utils.translation import gettext
from oauth2_provider.models import Application

from solitaire.api.prepared_queries import Lookup
from solitaire.api.problems import Forbidden, Unauthenticated

from .models import Player, Token

USE_NOTED_EVERY = timedelta(hours=1)  # so that reading stays free of writes

_by_digest = Lookup(Token, "digest", related=["player"])


def issue_token(
    player: Player, label: str = "", scopes: list[str] | None = None, app: Application | None = None
) -> str:
    secret = f"sol_{secrets.token_urlsafe(32)}"
    player.tokens.create(digest=digest(secret), label=label, scopes=scopes, app=app)
    return secret


def find_token(authorization: str) -> Token:
    """The token in an Authorization header."""
    scheme, _, secret = authorization.strip().partition(" ")
    if scheme.lower() != "bearer":
        raise Unauthenticated(gettext("Send the header as Authorization: Bearer TOKEN"))
    if (token := _by_digest(digest(secret.strip()))) is None:
        raise Unauthenticated(gettext("This token is unknown, or was revoked"))
    if not token.player.is_active:
        raise Forbidden(gettext("This account is banned"))
    now = timezone.now()
    if token.used_at is None or now - token.used_at > USE_NOTED_EVERY:
        Token.objects.filter(pk=token.pk).update(used_at=now)
    return token


def digest(secret: str) -> str:
    """A fast hash is enough: unlike a password, the secret is 256 random bits."""
    return sha256(secret.encode(errors="replace")).hexdigest()
