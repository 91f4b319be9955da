"""A month of dailies, marked with how a player did on each day."""

from calendar import Calendar
from datetime import date, timedelta
from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from django.utils.dateformat import format as written
from django.utils.translation import gettext as _
from rest_framework import serializers

from leaderboard.dailies.midnights import today
from leaderboard.fairplay.flags import fair
from leaderboard.models import Daily
from solitaire.accounts.models import Player
from solitaire.web.shell.pages import asked

DAY = timedelta(days=1)


class MonthQuery(serializers.Serializer[Any]):
    month = serializers.DateField(input_formats=["%Y-%m"], required=False)


class Day(NamedTuple):
    date: date
    held: bool  # whether it had a daily
    mark: str  # "won", "lost", "missed" or nothing

    @property
    def label(self) -> str:
        wordings = {
            "won": _("%(date)s, won"),
            "lost": _("%(date)s, lost"),
            "missed": _("%(date)s, missed"),
        }
        return wordings.get(self.mark, "%(date)s") % {"date": written(self.date, _("j F"))}


class Month(NamedTuple):
    first: date
    weeks: list[list[Day | None]]
    earlier: str | None
    later: str | None


def month_of(request: HttpRequest, day: date, player: Player | None) -> Month:
    """The month that the query asks for, or else this day's."""
    first = min(asked(request, MonthQuery).get("month", day), today()).replace(day=1)
    following = (first + 31 * DAY).replace(day=1)
    dailies = Daily.objects.filter(day__lte=min(today(), following - DAY))
    # More days than a month has, so that an earlier one is among them if there is any.
    held = set(dailies.order_by("-day").values_list("day", flat=True).distinct()[:32])
    marks = _marks(player, first, following - DAY, held) if player else {}

    def cell(number: int) -> Day:
        day = first.replace(day=number)
        return Day(day, day in held, marks.get(day, ""))

    weeks = Calendar().monthdayscalendar(first.year, first.month)
    return Month(
        first,
        [[cell(number) if number else None for number in week] for week in weeks],
        earlier=f"{first - DAY:%Y-%m}" if any(day < first for day in held) else None,
        later=following.isoformat()[:7] if following <= today() else None,
    )


def _marks(player: Player, first: date, last: date, held: set[date]) -> dict[date, str]:
    """A day whose attempts do not count, or not yet, has no mark. Nor has one before they came."""
    attempts = player.attempts.filter(contest__daily__day__range=(first, last))
    joined = timezone.localdate(player.created_at, settings.SITE_ZONE)
    entered = set(attempts.values_list("contest__daily__day", flat=True))
    missed = {day: "missed" for day in held - entered if joined <= day < today()}
    results = fair(attempts).order_by("won").values_list("contest__daily__day", "won")
    return missed | {day: "won" if won else "lost" for day, won in results}
