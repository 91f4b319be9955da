"""Each has a period of its own, so the sweep runs none of them."""

from django.conf import settings
from django.utils import timezone

from solitaire.jobs.registry import job

from .daily import TO_REMIND, remind
from .inbox import KEPT_FOR
from .models import InboxItem, Push
from .notifying import STARTING, tell_of_the_start
from .pushes import TO_PUSH, start_pushes

BATCH = 500


@job(TO_PUSH, every=15)
def send_pushes() -> None:
    if settings.PUSH:
        start_pushes()


@job(STARTING, every=60)
def tell_of_starts() -> None:
    STARTING.each(STARTING.due(), tell_of_the_start)


@job(TO_REMIND, every=60)
def remind_of_dailies() -> bool:
    return TO_REMIND.each(TO_REMIND.due().order_by("remind_at")[:BATCH], remind) == BATCH


@job(every=600)
def tidy() -> None:
    Push.objects.filter(expires_at__lte=timezone.now()).delete()
    InboxItem.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
    for backlog in TO_PUSH, STARTING, TO_REMIND:
        backlog.forget_old_failures()
