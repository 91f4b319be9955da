from typing import Any

from django.conf import settings
from django.core.validators import RegexValidator
from django.utils.translation import gettext_lazy
from rest_framework import serializers
from rest_framework.fields import empty
from rest_framework.request import Request

from solitaire.api.bodies import Checked, checked, sent
from solitaire.api.problems import required
from solitaire.api.scopes import EVERY_SCOPE, listed

from .authentication import BrowserAuthentication
from .models import Player
from .name_spelling import normalised

_plain_address = RegexValidator(
    r"^[A-Za-z0-9_.+'@-]+\Z", gettext_lazy("Write it as in ada@example.org.")
)


def _password(**options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=1000, trim_whitespace=False, **options)


class EmailField(serializers.EmailField):
    """Without the quotes and escapes by which one mailbox could go under many names."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=254, **options)
        self.validators.append(_plain_address)

    def to_internal_value(self, data: Any) -> str:
        return super().to_internal_value(data).lower()


class NewNameField(serializers.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=100, **options)

    def run_validation(self, data: Any = empty) -> str:
        return normalised(super().run_validation(data))  # once its length has been checked


class Credentials(serializers.Serializer[Any]):
    username = serializers.CharField(max_length=100)
    password = _password()


class Registration(serializers.Serializer[Any]):
    username = NewNameField(help_text="2 to 30 letters of one script, digits and `_.-`.")
    password = _password(help_text="At least 8 characters, and not a common one.")
    bot = serializers.BooleanField(default=False, help_text="Bots have a board of their own.")
    invitation = serializers.CharField(
        max_length=300,
        required=False,
        allow_null=True,
        help_text="Its link or its code, if the site's `joining` is `invitation`.",
    )


class BrowserRegistration(Registration):
    bot = None  # type: ignore[assignment]
    email = EmailField(default=None, allow_null=True, help_text="If this site sends email.")


class Confirmation(serializers.Serializer[Any]):
    current_password = _password(default="", help_text="A guest has none.")


class PasswordChange(Confirmation):
    username = serializers.CharField(required=False, help_text="Your present name, if anything.")
    password = _password()
    revoke_tokens = serializers.BooleanField(
        default=True, help_text="Revoke every token but the one that this request came with."
    )


class NameChange(Confirmation):
    username = NewNameField()


class Recovery(serializers.Serializer[Any]):
    username = serializers.CharField(max_length=100)
    code = serializers.CharField(max_length=100, help_text="Case, spaces and dashes are ignored.")
    password = _password(help_text="The new one.")


class Address(serializers.Serializer[Any]):
    email = EmailField()


class AddressChange(Address, Confirmation):
    pass


class LinkToken(serializers.Serializer[Any]):
    token = serializers.CharField(max_length=100, help_text="The last part of the link's path.")


class Reset(LinkToken):
    password = _password(help_text="The new one.")


class Scopes(serializers.Serializer[Any]):
    scopes = serializers.ListField(
        child=serializers.ChoiceField(listed(EVERY_SCOPE)),
        required=False,
        min_length=1,
        max_length=20,
        help_text="Each includes `read`. Without the field, all that you have.",
        error_messages={"min_length": gettext_lazy("Choose at least one.")},
    )


class LanguageChoice(serializers.Serializer[Any]):
    language = serializers.ChoiceField(
        [code for code, name in settings.LANGUAGES],
        allow_null=True,
        help_text="`null` takes your choice back.",
    )


class MissedQuery(serializers.Serializer[Any]):
    after = serializers.IntegerField(min_value=0, required=False)


class TokenLabel(Scopes):
    label = serializers.CharField(max_length=60, allow_blank=True, default="")  # type: ignore[assignment]


class SignIn(Credentials, TokenLabel):
    pass


# These read the bodies that have two forms.


def registration_if_any(request: Request) -> Checked:
    registering = _has_credentials(request) or sent(request).get("bot")
    return checked(request, Registration) if registering else {}


def sign_in_or_label(request: Request, viewer: Player | None) -> Checked:
    if "Shown-Player" in request.headers and not _has_credentials(request):
        required(viewer)  # a page whose session has ended is not trying to sign in
    return checked(request, SignIn if viewer is None or _has_credentials(request) else TokenLabel)


def browser_credentials(request: Request) -> Checked:
    BrowserAuthentication().enforce_csrf(request)  # or another site could choose your account
    return checked(request, Credentials) if _has_credentials(request) else {}


def browser_registration(request: Request) -> Checked:
    BrowserAuthentication().enforce_csrf(request)
    return checked(request, BrowserRegistration)


def account_change(request: Request, player: Player) -> Checked:
    if player.is_guest:
        return checked(request, Registration)
    is_renaming = "username" in sent(request) and "password" not in sent(request)
    return checked(request, NameChange if is_renaming else PasswordChange)


def _has_credentials(request: Request) -> bool:
    return "username" in request.data or "password" in request.data
