from typing import Any

from rest_framework import serializers

from games.variants.serializers import ContestVariantField

from .filters import FILTERS

LONGEST_SEARCH = 100


class CatalogueQuery(serializers.Serializer[None]):
    def get_fields(self) -> dict[str, serializers.Field]:  # type: ignore[type-arg]
        filters = {
            each.name: serializers.ChoiceField(list(each.choices), default="", allow_blank=True)
            for each in FILTERS
        }
        search = serializers.CharField(default="", allow_blank=True, max_length=LONGEST_SEARCH)
        return {"q": search, **filters}


class ContestQuery(serializers.Serializer[Any]):
    """The game with which the form for a new contest begins."""

    variant = ContestVariantField(required=False)
