from typing import Any

from rest_framework import serializers


class NewClub(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=60)


class ClubChange(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=60, required=False)
    organiser = serializers.CharField(max_length=30, required=False, help_text="A member's name.")


class Leaving(serializers.Serializer[Any]):
    close = serializers.BooleanField(
        default=True, help_text="With `false`, the last member is refused and the club stays."
    )
