import re
from typing import Any
from urllib.parse import urlsplit

from django.utils.translation import gettext, gettext_lazy
from oauthlib.uri_validate import is_absolute_uri
from rest_framework import serializers

from solitaire.api.scopes import ACCOUNT, EVERY_SCOPE, READ, listed

# With `account`, an app could make itself a token that outlived its revocation.
FOR_APPS = listed(EVERY_SCOPE - {ACCOUNT})
LOOPBACK = ("127.0.0.1", "::1", "localhost")


def _safe_to_send_a_code_to(uri: str) -> None:
    try:
        parts = urlsplit(uri)
        host, _ = parts.hostname, parts.port
    except ValueError:
        raise serializers.ValidationError(gettext("This is not an address.")) from None
    by_scheme = {"https": bool(host), "http": host in LOOPBACK}
    # With the slash, or example.org:8443/back would pass for a scheme and a path.
    is_an_apps_own = "." in parts.scheme and uri.partition(":")[2].startswith("/")
    if not by_scheme.get(parts.scheme, is_an_apps_own):
        raise serializers.ValidationError(
            gettext(
                "Use https://, http:// on 127.0.0.1 or localhost, or a scheme like "
                "org.example.app:/."
            )
        )
    if "*" in parts.netloc:
        raise serializers.ValidationError(gettext("Name each host in full: * matches nothing."))
    if stray := re.search(r'[^!-~]|[#@\\"<>^`{|}]', uri):
        words = gettext("It cannot have %(character)s in it.")
        raise serializers.ValidationError(words % {"character": repr(stray[0])})
    if not is_absolute_uri(uri):
        raise serializers.ValidationError(gettext("This is not an address."))


class NewApp(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=60, help_text="Players see it, beside your own.")
    redirect_uris = serializers.ListField(
        child=serializers.CharField(max_length=300),
        min_length=1,
        error_messages={
            "min_length": gettext_lazy("Give at least one."),
            "max_length": gettext_lazy("Give 10 at most."),
        },
        max_length=10,
        help_text="Where a player may be sent back to.",
    )

    def validate_name(self, name: str) -> str:
        if not name.isprintable():
            raise serializers.ValidationError(gettext("Use only characters that can be seen."))
        return name

    def validate_redirect_uris(self, uris: list[str]) -> list[str]:
        for uri in uris:
            try:
                _safe_to_send_a_code_to(uri)
            except serializers.ValidationError as error:
                words = gettext("“%(address)s”: %(reason)s") % {
                    "address": uri,
                    "reason": error.args[0],
                }
                raise serializers.ValidationError(words) from None
        return uris


class _FromAnApp(serializers.Serializer[Any]):
    client_id = serializers.CharField(max_length=100)
    redirect_uri = serializers.CharField(
        max_length=300, required=False, validators=[_safe_to_send_a_code_to]
    )


class Authorization(_FromAnApp):
    response_type = serializers.ChoiceField(["code"])
    scope = serializers.CharField(max_length=100, allow_blank=True, default="")
    state = serializers.CharField(
        max_length=1000, required=False, allow_blank=True, trim_whitespace=False
    )
    code_challenge = serializers.RegexField(
        r"^[A-Za-z0-9_-]{43}\Z",
        error_messages={
            "invalid": gettext_lazy("Give the verifier's SHA-256 in base64url, with no padding.")
        },
    )
    code_challenge_method = serializers.ChoiceField(
        ["S256"], error_messages={"invalid_choice": gettext_lazy("Use S256.")}
    )

    def validate_scope(self, scope: str) -> str:
        if not set(scope.split()) <= set(FOR_APPS):
            words = gettext("An app may ask for: %(scopes)s.")
            raise serializers.ValidationError(words % {"scopes": " ".join(FOR_APPS)})
        return " ".join(scope.split()) or READ


class Exchange(_FromAnApp):
    grant_type = serializers.ChoiceField(["authorization_code"])
    code = serializers.CharField(max_length=100)
    code_verifier = serializers.RegexField(
        r"^[A-Za-z0-9._~-]{43,128}\Z",
        error_messages={
            "invalid": gettext_lazy("Use 43 to 128 letters, digits, or any of . _ ~ -.")
        },
    )


class Revocation(serializers.Serializer[Any]):
    token = serializers.CharField(max_length=100)
