"""A month of dailies, marked with how a player did on each day."""

from calendar import Calendar
from datetime import date, timedelta
from typing import Any, NamedTuple

from django.http import HttpRequest
from django.urls import reverse
from rest_framework import serializers

from leaderboard.contests.attempts import counted
from leaderboard.dailies.days import today
from leaderboard.models import Daily
from solitaire.accounts.models import Player

from .pages import asked

DAY = timedelta(days=1)


class MonthQuery(serializers.Serializer[Any]):
    month = serializers.DateField(input_formats=["%Y-%m"], required=False)


class Day(NamedTuple):
    date: date
    link: str  # empty if it had no daily
    mark: str  # "won", "played" or nothing


class Month(NamedTuple):
    first: date
    weeks: list[list[Day | None]]
    earlier: str | None
    later: str | None


def month_of(request: HttpRequest, day: date, player: Player | None, variant: str = "") -> Month:
    """The month that the query asks for, or else this day's."""
    first = min(asked(request, MonthQuery).get("month", day), today()).replace(day=1)
    following = (first + 31 * DAY).replace(day=1)
    dailies = Daily.objects.filter(day__lte=today())
    if variant:
        dailies = dailies.filter(variant=variant)
    held = set(dailies.filter(day__gte=first, day__lt=following).values_list("day", flat=True))
    marks = marks_of(player, first, following - DAY, variant)

    def cell(number: int) -> Day:
        day = first.replace(day=number)
        link = reverse("daily", args=[day, variant]) if variant else reverse("day", args=[day])
        return Day(day, link if day in held else "", marks.get(day, ""))

    weeks = Calendar().monthdayscalendar(first.year, first.month)
    return Month(
        first,
        [[cell(number) if number else None for number in week] for week in weeks],
        earlier=f"{first - DAY:%Y-%m}" if dailies.filter(day__lt=first).exists() else None,
        later=following.isoformat()[:7] if following <= today() else None,
    )


def last_week(player: Player | None) -> list[Day]:
    days = [today() - ago * DAY for ago in reversed(range(7))]
    marks = marks_of(player, days[0], days[-1])
    return [Day(day, "", marks.get(day, "")) for day in days]


def marks_of(player: Player | None, first: date, last: date, variant: str = "") -> dict[date, str]:
    if player is None:
        return {}
    attempts = counted(player.attempts.filter(contest__daily__day__range=(first, last)))
    if variant:
        attempts = attempts.filter(contest__variant=variant)
    results = attempts.order_by("won").values_list("contest__daily__day", "won")
    return {day: "won" if won else "played" for day, won in results}
