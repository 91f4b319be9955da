from typing import Any

from rest_framework import serializers

from solitaire.engine import Variant, find_variant, from_layout
from solitaire.engine.notation import quote
from solitaire.formats import read_board

from .reading import MAX_SEQ


class VariantField(serializers.CharField):
    """A variant's id, or its name."""

    def run_validation(self, data: Any = serializers.empty) -> Variant:
        text = super().run_validation(data)
        if variant := find_variant(text):
            return variant
        raise serializers.ValidationError(f"No game is called {quote(text)}. See /variants.")


class NewGame(serializers.Serializer[Any]):
    variant = VariantField()
    seed = serializers.CharField(
        max_length=200, trim_whitespace=False, required=False, allow_null=True
    )
    layout = serializers.JSONField(required=False, allow_null=True)
    winnable = serializers.BooleanField(default=True)
    undo = serializers.BooleanField(default=True)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if (layout := attrs.get("layout")) is not None:
            if attrs.get("seed") is not None:
                raise serializers.ValidationError("Give a seed or a layout, not both.")
            read = read_board if isinstance(layout, str) else from_layout
            attrs["layout"] = read(attrs["variant"], layout)
        return attrs


class At(serializers.Serializer[Any]):
    at = serializers.IntegerField(min_value=0, max_value=MAX_SEQ)


class After(serializers.Serializer[Any]):
    after = serializers.IntegerField(min_value=-1, max_value=MAX_SEQ, default=-1)


class GameFilter(serializers.Serializer[Any]):
    status = serializers.ChoiceField(["active", "won", "lost"], required=False)
    variant = serializers.CharField(required=False)
