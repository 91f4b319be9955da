from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from games.variants.models import is_invented
from games.variants.serializers import ContestVariantField
from solitaire.engine import Variant


class DuelVariantField(ContestVariantField):
    def run_validation(self, data: Any = serializers.empty) -> Variant | None:
        if isinstance(data, str) and is_invented(data.strip()):
            raise serializers.ValidationError(
                _("An invented game has no rating, and so no duels. Start a race instead.")
            )
        return super().run_validation(data)


class NewDuel(serializers.Serializer[Any]):
    variant = DuelVariantField(help_text="An id or a name from `/variants`.")
    opponent = serializers.CharField(
        max_length=100, required=False, allow_null=True, help_text="Challenge this player."
    )
    link = serializers.BooleanField(
        default=False, help_text="Challenge whoever you give the duel's id, or its page."
    )

    def validate(self, duel: dict[str, Any]) -> dict[str, Any]:
        if duel.get("opponent") and duel["link"]:
            raise serializers.ValidationError(
                {"link": _("Name an opponent or ask for a link, not both.")}
            )
        return duel


class NewChallengeSettings(serializers.Serializer[Any]):
    following_only = serializers.BooleanField(
        help_text="See challenges only from those whom you follow."
    )
