from typing import Any

from rest_framework import serializers

from solitaire.engine import Variant, find_variant
from solitaire.engine.notation import quote
from solitaire.solver.deals.shipped import proven_games


class VariantField(serializers.CharField):
    """A variant's id, or its name."""

    def run_validation(self, data: Any = serializers.empty) -> Variant:
        text = super().run_validation(data)
        if variant := find_variant(text):
            return variant
        raise serializers.ValidationError(f"No game is called {quote(text)}. See /variants.")


class ContestVariantField(VariantField):
    """A game that has proven deals. A contest of any other would wait for its deal for ever."""

    def run_validation(self, data: Any = serializers.empty) -> Variant:
        variant = super().run_validation(data)
        if variant.id not in proven_games():
            raise serializers.ValidationError(
                f"{variant.name} has no deals that are proven winnable, so it has no contests."
            )
        return variant
