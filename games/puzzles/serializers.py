from typing import Any

from rest_framework import serializers

from games.variants.serializers import VariantField


class NextPuzzleQuery(serializers.Serializer[Any]):
    variant = VariantField(required=False, help_text="Without it, the games take turns.")
    after = serializers.SlugField(
        max_length=12, default="", help_text="The id of a puzzle to go on from, answered or not."
    )


class PuzzleMove(serializers.Serializer[Any]):
    move = serializers.CharField(max_length=40, help_text="One of the puzzle's `legal` moves.")
