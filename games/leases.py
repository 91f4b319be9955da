"""Letting one worker at a time do something, without a lock that a crash would leave behind."""

from datetime import timedelta

from django.utils import timezone

from .models import Lease


def take(name: str, seconds: float) -> bool:
    now = timezone.now()
    Lease.objects.get_or_create(name=name, defaults={"until": now})
    free = Lease.objects.filter(name=name, until__lte=now)
    return bool(free.update(until=now + timedelta(seconds=seconds)))


def hold(name: str, seconds: float) -> None:
    """Keep a lease that you have taken for this long from now; 0 gives it up."""
    Lease.objects.filter(name=name).update(until=timezone.now() + timedelta(seconds=seconds))
