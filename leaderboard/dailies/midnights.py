"""When the site's days begin and end. A day that has opened keeps its end if the zone changes."""

from datetime import UTC, date, datetime, time, timedelta
from functools import cache

from django.conf import settings
from django.utils import timezone

from .models import Daily

DAY = timedelta(days=1)


def today() -> date:
    if not (daily := _open_across_a_change()):
        return _local_date()
    return daily.day if timezone.now() < daily.closes_at else max(daily.day + DAY, _local_date())


def midnight_after(day: date) -> datetime:
    """In the present zone. It is given in UTC, where adding an hour is an hour."""
    return datetime.combine(day + DAY, time(), settings.SITE_ZONE).astimezone(UTC)


def end_of(day: date) -> datetime:
    """As it really was, for a day that had a daily."""
    daily = Daily.objects.filter(day=day).first()
    return daily.closes_at if daily else midnight_after(day)


def _local_date() -> date:
    return timezone.localdate(timezone=settings.SITE_ZONE)


@cache
def _open_across_a_change() -> Daily | None:
    """What was open when this process began, if the zone's own calendar disagrees with it."""
    closing = Daily.objects.filter(finalised_at=None, due_at__gt=timezone.now() + Daily.GRACE)
    daily = closing.order_by("day").first()
    if daily is None or daily.closes_at != midnight_after(daily.day):
        return daily
    opened_early = daily.day > _local_date() and Daily.objects.filter(day=daily.day - DAY).exists()
    return daily if opened_early else None
