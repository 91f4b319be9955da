from typing import Any

from rest_framework import serializers

from leaderboard.noticeboards.serializers import Texts


class NewClub(Texts):
    name = serializers.CharField(max_length=60)


class ClubChange(Texts):
    name = serializers.CharField(max_length=60, required=False)
    organiser = serializers.CharField(max_length=30, required=False, help_text="A member's name.")


class Leaving(serializers.Serializer[Any]):
    close = serializers.BooleanField(
        allow_null=True,
        default=None,
        help_text="Whether the last member's leaving may close the club. "
        "Without it, it may unless the club has an unfinished tournament.",
    )
