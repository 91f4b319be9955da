from datetime import timedelta
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from leaderboard.tournaments.serializers import LONGEST, TournamentChange, TournamentTerms
from solitaire.api.fields import TimeZoneField
from solitaire.api.paging import CursorQuery

from .lifecycle import length_of
from .models import Series

MOST_EVENTS = 1000
PERIODS = {"day": timedelta(days=1), "week": timedelta(weeks=1), "month": LONGEST}


def _events(help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=1, max_value=MOST_EVENTS, allow_null=True, default=None, help_text=help_text
    )


class SeriesTerms(TournamentTerms):
    every = serializers.ChoiceField(Series.Every.values)
    time_zone = TimeZoneField(
        help_text="Such as `Europe/Berlin`. Events keep their time on its clocks."
    )
    count = _events("The series ends after this many events.")
    best_events = _events("Only this many of a player's events count in the league.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        attrs = super().validate(attrs)
        if length_of(attrs["starts_at"], attrs["ends_at"]) > PERIODS[attrs["every"]]:
            reason = _("An event cannot last longer than the time from one event to the next.")
            raise serializers.ValidationError({"ends_at": reason})
        return attrs


class SeriesChange(TournamentChange, SeriesTerms):
    paused = serializers.BooleanField(
        required=False, help_text="`true` cancels the next event, and `false` resumes the series."
    )


class SeriesQuery(CursorQuery):
    club = serializers.SlugField(required=False, help_text="Only those of this club of yours.")
