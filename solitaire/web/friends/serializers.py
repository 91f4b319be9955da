from typing import Any

from rest_framework import serializers


class PlayerQuery(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=100, required=False, allow_blank=True)
