"""Letting one worker at a time do something, without a lock that a crash would leave behind."""

from datetime import timedelta

from django.db import IntegrityError
from django.utils import timezone

from .models import Lease


def take(name: str, seconds: float) -> Lease | None:
    now = timezone.now()
    lease = Lease(name, until=now + timedelta(seconds=seconds))
    try:
        found, is_new = Lease.objects.get_or_create(name=name, defaults={"until": lease.until})
    except IntegrityError:
        return None  # another worker took it first, and has already released it
    lapsed = Lease.objects.filter(name=name, until__lte=now)
    return lease if is_new or (found.until <= now and lapsed.update(until=lease.until)) else None


def release(lease: Lease, after: float = 0) -> None:
    """Free it, so many seconds from now. If it has lapsed and been taken since, it is not ours."""
    ours = Lease.objects.filter(name=lease.name, until=lease.until)
    if after > 0:
        ours.update(until=timezone.now() + timedelta(seconds=after))
    else:
        ours.delete()


def lock(name: str) -> None:
    """Wait for whoever has this lock, and keep it until the transaction ends."""
    Lease.objects.select_for_update().get_or_create(name=name, defaults={"until": timezone.now()})
