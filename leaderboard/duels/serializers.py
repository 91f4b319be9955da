from typing import Any

from rest_framework import serializers

from games.variants.models import is_invented
from games.variants.serializers import ContestVariantField
from solitaire.engine import Variant


class DuelVariantField(ContestVariantField):
    def run_validation(self, data: Any = serializers.empty) -> Variant | None:
        if isinstance(data, str) and is_invented(data.strip()):
            raise serializers.ValidationError(
                "An invented game has no rating, and so no duels. Start a race instead."
            )
        return super().run_validation(data)


class NewDuel(serializers.Serializer[Any]):
    variant = DuelVariantField(help_text="An id or a name from `/variants`.")
