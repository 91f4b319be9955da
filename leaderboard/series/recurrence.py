"""When a series' events start. They keep their time on the local clock."""

from collections.abc import Iterator
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from dateutil.rrule import DAILY, MONTHLY, WEEKLY, rrule
from django.utils import timezone

from .models import Series

SHORTEST_MONTH = 28


def free_starts(series: Series) -> Iterator[datetime]:
    """Those that are still to come, and for which no event has been made. There is no last one."""
    after = max(series.scheduled_until, timezone.now())
    every = starts(series.repeats_from, series.every, series.time_zone)
    return (start for start in every if start > after)


def starts(first: datetime, every: str, zone: str) -> Iterator[datetime]:
    """In UTC. As `zoneinfo` reads them, a time that the clocks skip comes as much later as they
    jump, and a time that they repeat is its first occurrence."""
    local = first.astimezone(ZoneInfo(zone))
    for start in _rule(local, every):
        yield start.replace(microsecond=first.microsecond).astimezone(UTC)  # which rrule drops


def _rule(first: datetime, every: str) -> rrule:
    if every == Series.Every.MONTH:
        # The last of these that the month has, so the 31st becomes the end of a shorter month.
        days = range(min(first.day, SHORTEST_MONTH), first.day + 1)
        return rrule(MONTHLY, first, bymonthday=days, bysetpos=-1)
    return rrule(DAILY if every == Series.Every.DAY else WEEKLY, first)
