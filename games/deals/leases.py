"""Letting one worker at a time do something, without a lock that a crash would leave behind."""

from datetime import timedelta

from django.utils import timezone

from .models import Lease


def take(name: str, seconds: float) -> Lease | None:
    now = timezone.now()
    Lease.objects.get_or_create(name=name, defaults={"until": now})
    lease = Lease(name, until=now + timedelta(seconds=seconds))
    free = Lease.objects.filter(name=name, until__lte=now)
    return lease if free.update(until=lease.until) else None


def release(lease: Lease, after: float = 0) -> None:
    """Free it, so many seconds from now. If it has lapsed and been taken since, it is not ours."""
    ours = Lease.objects.filter(name=lease.name, until=lease.until)
    ours.update(until=timezone.now() + timedelta(seconds=after))


def hold(name: str) -> None:
    """Wait for this work's turn, and keep it until the transaction ends."""
    Lease.objects.select_for_update().get_or_create(name=name, defaults={"until": timezone.now()})
