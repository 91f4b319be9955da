from typing import Any

from cryptography.hazmat.primitives.asymmetric import ec
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from rest_framework import serializers

from solitaire.api.fields import Choices, TimeZoneField
from solitaire.api.languages import active_language

from .models import CHOSEN_KINDS

USUAL_HOUR = 18


class ItemsRead(serializers.Serializer[Any]):
    through = serializers.IntegerField(
        min_value=0, max_value=2**53, required=False, help_text="Only up to the item with this id."
    )
    path = serializers.CharField(
        max_length=100, required=False, help_text="Only those that lead to this page."
    )


class BrowserKeys(serializers.Serializer[Any]):
    p256dh = serializers.CharField(max_length=88)
    auth = serializers.CharField(max_length=24)

    def validate_p256dh(self, text: str) -> str:
        point = _decoded(text, 65)
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            raise serializers.ValidationError(
                _("That is no public key on the curve P-256.")
            ) from None
        return urlsafe_base64_encode(point)

    def validate_auth(self, text: str) -> str:
        return urlsafe_base64_encode(_decoded(text, 16))


class NewPushSubscription(serializers.Serializer[Any]):
    endpoint = serializers.CharField(max_length=2000, help_text="As the browser gives it.")
    keys = BrowserKeys()
    kinds = Choices(
        child=serializers.ChoiceField([kind.value for kind in CHOSEN_KINDS]),
        max_length=len(CHOSEN_KINDS),
        default=list,
        help_text="What to push. Without it, nothing is.",
    )
    hour = serializers.IntegerField(
        min_value=0, max_value=23, default=USUAL_HOUR, help_text="When to push `daily`."
    )
    time_zone = TimeZoneField(default="UTC", help_text="Of the hour, such as `Europe/Berlin`.")
    language = serializers.RegexField(
        r"^[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8}){0,3}$",
        max_length=35,
        default=active_language,
        help_text="Of its pushes, unless the account has chosen one. Without it, the request's.",
        error_messages={"invalid": gettext_lazy("Give a language’s tag, such as en or pt-BR.")},
    )

    def validate_endpoint(self, text: str) -> str:
        if not text.isascii():
            raise serializers.ValidationError(_("Give the endpoint just as the browser gave it."))
        return text


def _decoded(text: str, length: int) -> bytes:
    try:
        data = urlsafe_base64_decode(text)
    except ValueError:
        data = b""
    if len(data) != length:
        words = ngettext(
            "Give %(count)s byte, in base64url.", "Give %(count)s bytes, in base64url.", length
        )
        raise serializers.ValidationError(words % {"count": length})
    return data
