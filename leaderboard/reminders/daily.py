"""Reminding a player, at their own hour, that they have played none of today's dailies."""

from datetime import UTC, datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from leaderboard.dailies.midnights import end_of, today
from solitaire.jobs.backlogs import Backlog
from solitaire.jobs.registry import nudge

from .models import Kind, PushSubscription
from .pushes import TO_PUSH

FRESH_FOR = timedelta(hours=1)


def next_reminder(subscription: PushSubscription) -> datetime | None:
    """Never on the local date of the last. An hour that the clocks skip comes an hour later, and
    one that they repeat comes the first time."""
    if Kind.DAILY not in subscription.kinds:
        return None
    zone, now = ZoneInfo(subscription.time_zone), timezone.now()
    first = now.astimezone(zone).date()
    if subscription.reminded_at:
        first = max(first, subscription.reminded_at.astimezone(zone).date() + timedelta(days=1))
    days = (first + timedelta(days=ahead) for ahead in count())
    times = (datetime.combine(day, time(subscription.hour), zone).astimezone(UTC) for day in days)
    return next(at for at in times if at > now)


def _due() -> QuerySet[PushSubscription]:
    return PushSubscription.objects.filter(remind_at__lte=timezone.now())


TO_REMIND = Backlog("daily's reminder", _due)


@transaction.atomic
def remind(due: PushSubscription) -> None:
    """Whether the daily is unplayed is asked as the push is sent, and again at each retry."""
    if not (subscription := _due().select_for_update().filter(pk=due.pk).first()):
        return
    assert subscription.remind_at is not None
    day, now = today(), timezone.now()
    until = min(subscription.remind_at + FRESH_FOR, end_of(day))
    if now < until and subscription.reminded_of != day:
        subscription.reminded_at, subscription.reminded_of = subscription.remind_at, day
        subscription.pushes.create(kind=Kind.DAILY, expires_at=until)
        nudge(TO_PUSH)
    subscription.remind_at = next_reminder(subscription)
    subscription.save(update_fields=["remind_at", "reminded_at", "reminded_of"])
