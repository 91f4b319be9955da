from datetime import date
from typing import Any

from rest_framework import serializers

from games.serializers import VariantField
from solitaire.api.paging import BAD_CURSOR, LimitQuery

from .models import Board

LONGEST_SEASON = 366


class BoardQuery(serializers.Serializer[Any]):
    board = serializers.ChoiceField(Board.Name.values, default=Board.Name.RANKED)
    club = serializers.SlugField(required=False, help_text="Show only this club's members.")


class BoardPageQuery(BoardQuery, LimitQuery):
    cursor = serializers.RegexField(
        r"^[0-9]{1,50}$",
        required=False,
        help_text="As the last page's `next` gives it.",
        error_messages={"invalid": BAD_CURSOR.partition(" ")[2]},
    )


class NewRace(serializers.Serializer[Any]):
    variant = VariantField(help_text="An id or a name from `/variants`.")
    seconds = serializers.IntegerField(
        min_value=1, max_value=7200, default=600, help_text="The time limit."
    )


class NewClub(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=60)


class ClubChange(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=60, required=False)
    organiser = serializers.CharField(max_length=30, required=False, help_text="A member's name.")


class SeasonTerms(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=60)
    first_day = serializers.DateField()
    last_day = serializers.DateField()
    variants = serializers.ListField(
        child=VariantField(), max_length=50, default=list, help_text="Empty for every daily."
    )
    best_days = serializers.IntegerField(
        min_value=1, max_value=LONGEST_SEASON, allow_null=True, default=None
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        first, last = attrs["first_day"], attrs["last_day"]
        if not 0 <= (last - first).days < LONGEST_SEASON or last == date.max:
            reason = f"A season lasts from 1 to {LONGEST_SEASON} days."
            raise serializers.ValidationError({"last_day": reason})
        return attrs | {"variants": list(dict.fromkeys(each.id for each in attrs["variants"]))}
