from datetime import timedelta
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from rest_framework import serializers

from leaderboard.tournaments.serializers import LONGEST, TournamentChange, TournamentTerms
from solitaire.api.paging import CursorQuery

from .lifecycle import length_of
from .models import Series

MOST_EVENTS = 1000
PERIODS = {"day": timedelta(days=1), "week": timedelta(weeks=1), "month": LONGEST}


@cache
def _zones() -> set[str]:
    return available_timezones() - {"localtime"}  # which some systems add, for their own zone


def _events(help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=1, max_value=MOST_EVENTS, allow_null=True, default=None, help_text=help_text
    )


class SeriesTerms(TournamentTerms):
    every = serializers.ChoiceField(Series.Every.values)
    time_zone = serializers.CharField(
        max_length=64, help_text="Such as `Europe/Berlin`. Events keep their time on its clocks."
    )
    count = _events("The series ends after this many events.")
    best_events = _events("Only this many of a player's events count in the league.")

    def validate_time_zone(self, name: str) -> str:
        if name not in _zones():
            raise serializers.ValidationError("Give a time zone’s name, such as Europe/Berlin.")
        return name

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        attrs = super().validate(attrs)
        if length_of(attrs["starts_at"], attrs["ends_at"]) > PERIODS[attrs["every"]]:
            reason = "An event cannot last longer than the time from one event to the next."
            raise serializers.ValidationError({"ends_at": reason})
        return attrs


class SeriesChange(TournamentChange, SeriesTerms):
    paused = serializers.BooleanField(
        required=False, help_text="`true` cancels the next event, and `false` resumes the series."
    )


class SeriesQuery(CursorQuery):
    club = serializers.SlugField(required=False, help_text="Only those of this club of yours.")
