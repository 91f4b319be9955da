from typing import Any

from rest_framework import serializers

from games.variants.serializers import VariantField
from solitaire.engine import from_layout
from solitaire.formats import read_board

from .bodies import MAX_SEQ


class LayoutField(serializers.JSONField):
    shape = dict[str, list[str]] | str


class NewGame(serializers.Serializer[Any]):
    variant = VariantField(help_text="An id or a name from `/variants`.")
    seed = serializers.CharField(
        max_length=200, trim_whitespace=False, required=False, allow_null=True
    )
    layout = LayoutField(
        required=False,
        allow_null=True,
        help_text="Piles with the whole pack (`<7H>` is face down), or a board as text.",
    )
    winnable = serializers.BooleanField(
        default=True, help_text="For a deal that the server chooses."
    )
    undo = serializers.BooleanField(default=True)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if (layout := attrs.get("layout")) is not None:
            if attrs.get("seed") is not None:
                raise serializers.ValidationError("Give a seed or a layout, not both.")
            read = read_board if isinstance(layout, str) else from_layout
            attrs["layout"] = read(attrs["variant"], layout)
        return attrs


class At(serializers.Serializer[Any]):
    at = serializers.IntegerField(min_value=0, max_value=MAX_SEQ, help_text="An event's `seq`.")


class AtQuery(serializers.Serializer[Any]):
    at = serializers.IntegerField(
        min_value=0, max_value=MAX_SEQ, required=False, help_text="An event's `seq`."
    )
