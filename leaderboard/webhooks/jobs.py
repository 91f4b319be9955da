from functools import partial

from django.conf import settings
from django.utils import timezone

from solitaire.jobs.registry import job

from .announcements import DECIDED, OPENED, STARTED, announce_daily, announce_tournament
from .deliveries import LISTED_FOR, REMEMBERED_FOR, TO_DELIVER, start_deliveries
from .models import Announcement, Delivery, Topic


@job(OPENED)
def announce_openings() -> None:
    OPENED.each(OPENED.due().order_by("pk"), partial(announce_daily, Topic.DAILY_OPENED))


@job(DECIDED)
def announce_results() -> None:
    DECIDED.each(DECIDED.due().order_by("pk"), partial(announce_daily, Topic.DAILY_FINAL))


@job(STARTED)
def announce_starts() -> None:
    STARTED.each(STARTED.due(), partial(announce_tournament, Topic.TOURNAMENT_STARTED))


@job(TO_DELIVER)
def deliver() -> None:
    if settings.WEBHOOKS:
        start_deliveries()


@job(every=600)
def tidy() -> None:
    Delivery.objects.filter(created_at__lt=timezone.now() - LISTED_FOR).delete()
    Announcement.objects.filter(created_at__lt=timezone.now() - REMEMBERED_FOR).delete()
