from typing import Any

from rest_framework import serializers

from solitaire.engine import Variant
from solitaire.engine.notation import quote

from .inventing import plain_name
from .lookup import find_by_name, find_invention, has_proven_deals
from .models import ENOUGH_PROVEN, LONGEST_NAME


class VariantField(serializers.CharField):
    """A variant's id, or a shipped one's name."""

    def run_validation(self, data: Any = serializers.empty) -> Variant | None:
        if (text := super().run_validation(data)) is None:
            return None
        if variant := find_by_name(text):
            return variant
        raise serializers.ValidationError(f"No game is called {quote(text)}. See /variants.")


class ContestVariantField(VariantField):
    """A game that has proven deals. A contest of any other would wait for its deal for ever."""

    def run_validation(self, data: Any = serializers.empty) -> Variant | None:
        variant = super().run_validation(data)
        if variant and not has_proven_deals(variant.id):
            raise serializers.ValidationError(_why_no_contests(variant))
        return variant


def _why_no_contests(variant: Variant) -> str:
    if (invention := find_invention(variant.id)) is None:
        return f"{variant.name} has no deals that are proven winnable, so it has no contests."
    review = invention.review
    if review.finished:
        return (
            f"{variant.name} has no contests: they need {ENOUGH_PROVEN} deals that are proven "
            f"winnable, and its review found {len(review.lengths)} among {review.deals}."
        )
    return (
        f"{variant.name} has no contests yet: they need {ENOUGH_PROVEN} deals that are proven "
        f"winnable, and its review has found {len(review.lengths)} so far."
    )


class DefinitionField(serializers.JSONField):
    shape = dict[str, Any]


class NewVariant(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=LONGEST_NAME)
    definition = DefinitionField(help_text="Its rule fields, as in any game's `definition`.")
    based_on = VariantField(
        required=False, allow_null=True, help_text="The id of the game that it came from."
    )

    def validate_name(self, text: str) -> str:
        if name := plain_name(text):
            return name
        raise serializers.ValidationError("Give the game a name.")
