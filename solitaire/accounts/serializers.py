from typing import Any

from rest_framework import serializers
from rest_framework.authentication import SessionAuthentication
from rest_framework.request import Request

from solitaire.api.bodies import Checked, checked, sent

from .models import Player, valid_name


def _password(**options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=1000, trim_whitespace=False, **options)


class Credentials(serializers.Serializer[Any]):
    username = serializers.CharField(max_length=100)
    password = _password()


class Registration(serializers.Serializer[Any]):
    username = serializers.CharField(validators=[valid_name])
    password = _password(help_text="At least 8 characters, and not a common one.")
    bot = serializers.BooleanField(default=False, help_text="Bots have a board of their own.")


class Confirmation(serializers.Serializer[Any]):
    current_password = _password(default="", help_text="A guest has none.")


class PasswordChange(Confirmation):
    username = serializers.CharField(required=False, help_text="A registered name cannot change.")
    password = _password()
    revoke_tokens = serializers.BooleanField(
        default=False, help_text="Revoke every token but the one that this request came with."
    )


class TokenLabel(serializers.Serializer[Any]):
    label = serializers.CharField(max_length=60, allow_blank=True, default="")  # type: ignore[assignment]


class SignIn(Credentials, TokenLabel):
    pass


# These read the bodies that have two forms.


def registration_if_any(request: Request) -> Checked:
    registering = _has_credentials(request) or sent(request).get("bot")
    return checked(request, Registration) if registering else {}


def sign_in_or_label(request: Request, viewer: Player | None) -> Checked:
    return checked(request, SignIn if viewer is None or _has_credentials(request) else TokenLabel)


def browser_credentials(request: Request) -> Checked:
    SessionAuthentication().enforce_csrf(request)  # or another site could choose your account
    return checked(request, Credentials) if _has_credentials(request) else {}


def account_change(request: Request, player: Player) -> Checked:
    return checked(request, Registration if player.is_guest else PasswordChange)


def _has_credentials(request: Request) -> bool:
    return "username" in request.data or "password" in request.data
