"""A month of dailies, marked with how a player did on each day."""

from calendar import Calendar
from datetime import date, timedelta
from typing import Any, NamedTuple

from django.http import HttpRequest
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
    mark: str  # "won", "played" or nothing


class Month(NamedTuple):
    first: date
    variant: str  # or nothing, for all of them
    weeks: list[list[Day | None]]
    earlier: str | None
    later: str | None


def month_of(request: HttpRequest, day: date, player: Player | None, variant: str = "") -> Month:
    """The month that the query asks for, or else this day's."""
    first = min(asked(request, MonthQuery).get("month", day), today()).replace(day=1)
    following = (first + 31 * DAY).replace(day=1)
    dailies = Daily.objects.filter(day__lte=min(today(), following - DAY))
    if variant:
        dailies = dailies.filter(variant=variant)
    # More days than a month has, so that an earlier one is among them if there is any.
    held = set(dailies.order_by("-day").values_list("day", flat=True).distinct()[:32])
    marks = marks_of(player, first, following - DAY, variant)

    def cell(number: int) -> Day:
        day = first.replace(day=number)
        return Day(day, day in held, marks.get(day, ""))

    weeks = Calendar().monthdayscalendar(first.year, first.month)
    return Month(
        first,
        variant,
        [[cell(number) if number else None for number in week] for week in weeks],
        earlier=f"{first - DAY:%Y-%m}" if any(day < first for day in held) else None,
        later=following.isoformat()[:7] if following <= today() else None,
    )


def last_week(player: Player | None) -> list[Day]:
    days = [today() - ago * DAY for ago in reversed(range(7))]
    marks = marks_of(player, days[0], days[-1])
    return [Day(day, True, marks.get(day, "")) for day in days]


def marks_of(player: Player | None, first: date, last: date, variant: str = "") -> dict[date, str]:
    if player is None:
        return {}
    attempts = fair(player.attempts.filter(contest__daily__day__range=(first, last)))
    if variant:
        attempts = attempts.filter(contest__variant=variant)
    results = attempts.order_by("won").values_list("contest__daily__day", "won")
    return {day: "won" if won else "played" for day, won in results}
