"""Who sent a request."""

from urllib.parse import unquote

from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework.authentication import BaseAuthentication, SessionAuthentication
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request

from solitaire.api.problems import Forbidden, required

from .models import Player, Token
from .name_spelling import folded
from .tokens import find_token


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, Token] | None:
        if header := request.META.get("HTTP_AUTHORIZATION"):
            token = find_token(header)
            return token.player, token
        return None


class BrowserAuthentication(SessionAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, None] | None:
        if found := super().authenticate(request):
            require_shown(request, found[0])
        return found

    def enforce_csrf(self, request: Request) -> None:
        try:
            super().enforce_csrf(request)
        except PermissionDenied as error:
            raise Forbidden(str(error.detail), reason="csrf") from error


def require_shown(request: HttpRequest, player: Player) -> None:
    """A page says whom it shows, since another tab may have changed the browser's account."""
    shown = request.headers.get("Shown-Player")
    if shown is not None and player.name_key not in map(folded, unquote(shown).split()[:2]):
        if player.is_guest:
            words = _(
                "This browser is now signed in as the guest %(name)s. Reload the page to go on."
            )
        else:
            words = _("This browser is now signed in as %(name)s. Reload the page to go on.")
        raise Forbidden(words % {"name": player.username})


def credential_of(request: Request) -> str:
    """The id of the token that signed it in, or else its session's key."""
    return request.auth.id if isinstance(request.auth, Token) else str(request.session.session_key)


def viewer(request: HttpRequest) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


def signed_in(request: HttpRequest) -> Player:
    return required(viewer(request))
