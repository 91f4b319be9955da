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
    step = serializers.IntegerField(
        min_value=1,
        max_value=100,
        required=False,
        help_text="The question that you answer, from 1. Without it, the first is the only one.",
    )
