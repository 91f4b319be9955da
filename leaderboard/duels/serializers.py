from typing import Any

from rest_framework import serializers

from games.variants.serializers import VariantField


class NewDuel(serializers.Serializer[Any]):
    variant = VariantField(help_text="An id or a name from `/variants`.")
