from typing import Any

from rest_framework import serializers

from games.variants.serializers import ContestVariantField


class NewDuel(serializers.Serializer[Any]):
    variant = ContestVariantField(help_text="An id or a name from `/variants`.")
