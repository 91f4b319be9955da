from typing import Any

from rest_framework import serializers

from solitaire.engine import Variant, find_variant
from solitaire.engine.notation import quote


class VariantField(serializers.CharField):
    """A variant's id, or its name."""

    def run_validation(self, data: Any = serializers.empty) -> Variant:
        text = super().run_validation(data)
        if variant := find_variant(text):
            return variant
        raise serializers.ValidationError(f"No game is called {quote(text)}. See /variants.")
