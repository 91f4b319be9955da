"""The one flow that we offer: a code, with PKCE, for an ordinary token.

oauthlib takes any parameter for an attribute of its request, so it is given only checked ones.
"""

from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode, urlsplit

from django.db import transaction
from django.http import HttpResponse
from django.utils.translation import gettext
from oauth2_provider.models import Application, Grant
from oauth2_provider.oauth2_validators import OAuth2Validator
from oauthlib import oauth2
from oauthlib.common import add_params_to_uri

from solitaire.api.bodies import Checked
from solitaire.api.problems import Invalid
from solitaire.api.scopes import Scope, granted_by, listed

from .. import players
from ..models import Player
from ..tokens import issue_token


class Validator(OAuth2Validator):  # type: ignore[misc]
    """Its tokens are our own, so that routes, sockets and recovery know of only one kind."""

    def validate_client_id(self, client_id: str, request: Any, *args: Any, **kwargs: Any) -> bool:
        return bool(
            super().validate_client_id(client_id, request) and request.client.user.is_active
        )

    def validate_scopes(self, *args: Any, **kwargs: Any) -> bool:
        return True  # the serializer has checked them

    @transaction.atomic
    def save_bearer_token(self, token: Checked, request: Any, *args: Any, **kwargs: Any) -> None:
        players.lock(request.user)  # against a revocation at the same moment
        super().invalidate_authorization_code(request.client_id, request.code, request)
        app = request.client
        token["access_token"] = issue_token(request.user, app.name, request.scopes, app)
        del token["expires_in"], token["refresh_token"]  # it lasts until it is revoked

    def invalidate_authorization_code(self, *args: Any, **kwargs: Any) -> None:
        """That came before the token, so that two who bring one code cannot both get one."""


_server = oauth2.WebApplicationServer(Validator())


@dataclass(frozen=True)
class Consent:
    """What an app asks of a player."""

    app: Application
    scopes: list[Scope]
    redirect_uri: str
    asked: Checked

    @classmethod
    def to(cls, asked: Checked) -> "Consent":
        """A faulty request is never sent back, or anyone's app could use us as a redirector."""
        try:
            scopes, found = _server.validate_authorization_request(_uri(asked))
        except oauth2.InvalidClientIdError:
            raise Invalid.of_field("client_id", gettext("No app has that id.")) from None
        except oauth2.OAuth2Error:
            raise Invalid.of_field(
                "redirect_uri", gettext("Give one that is registered for this app.")
            ) from None
        wanted = list(map(Scope, listed(granted_by(scopes))))
        return cls(found["request"].client, wanted, found["redirect_uri"], asked)

    @property
    def destination(self) -> str:
        parts = urlsplit(self.redirect_uri)
        return parts.netloc if parts.scheme in ("http", "https") else parts.scheme

    def given_by(self, player: Player) -> str:
        """The address that takes the code to the app."""
        headers, _, _ = _server.create_authorization_response(
            _uri(self.asked), scopes=self.scopes, credentials={"user": player}
        )
        return self._as_registered(headers["Location"])

    def refused(self) -> str:
        refusal = oauth2.AccessDeniedError(state=self.asked.get("state"))
        return self._as_registered(add_params_to_uri(self.redirect_uri, refusal.twotuples))

    def _as_registered(self, location: str) -> str:
        """oauthlib rebuilds the address, which turns `org.example.app:///back` into `…:/back`."""
        return f"{self.redirect_uri.partition('?')[0]}?{urlsplit(location).query}"


def exchange(form: Checked) -> HttpResponse:
    """A token or an error, as RFC 6749 writes them."""
    try:
        _, body, status = _server.create_token_response("/", "POST", urlencode(form))
    except oauth2.OAuth2Error as error:
        body, status = error.json, error.status_code
    except Grant.DoesNotExist:  # it was used between two of the validator's looks
        body, status = oauth2.InvalidGrantError().json, 400
    return HttpResponse(body, "application/json", status)


def _uri(asked: Checked) -> str:
    return f"/?{urlencode(asked)}"
