from typing import Any

from rest_framework import serializers

from games.variants.serializers import ContestVariantField


class NewRace(serializers.Serializer[Any]):
    variant = ContestVariantField(help_text="An id or a name from `/variants`.")
    seconds = serializers.IntegerField(
        min_value=1, max_value=7200, default=600, help_text="The time limit."
    )
    public = serializers.BooleanField(default=False, help_text="List its lobby for everyone.")
