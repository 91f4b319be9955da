"""Sending what is due, trying again, and giving up."""

from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import F, QuerySet, Window
from django.db.models.functions import RowNumber
from django.utils import timezone

from solitaire.api.problems import Throttled
from solitaire.api.throttle import spend
from solitaire.jobs.backlogs import Backlog
from solitaire.jobs.registry import nudge

from . import couriers
from .calls import Outcome, call
from .formats import body_of, usual_format
from .messages import message_of
from .models import Announcement, Delivery, Webhook

MINUTE, HOUR = 60, 3600
RETRY_AFTER = (5, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 24 * HOUR)
SWITCHED_OFF_AFTER = timedelta(days=3)  # of nothing but failures
LEASE = timedelta(minutes=2)  # after which a courier is taken to have died with its process
LISTED_FOR = timedelta(days=14)
REMEMBERED_FOR = timedelta(days=60)  # longer than any tournament runs
GONE = 410
DELETED_IN_A_CHAT = (401, 404)


def _due() -> QuerySet[Delivery]:
    now = timezone.now()
    return Delivery.objects.filter(
        status=Delivery.Status.PENDING,
        due_at__lte=now,
        webhook__active=True,
        webhook__busy_until__lte=now,
        webhook__player__is_banned=False,
    )


# With no `since`: a slow receiver's queue is no fault of the site's.
TO_DELIVER = Backlog("delivery", _due)


def hand_out() -> None:
    """Give each free courier some webhook's oldest delivery. Those that have waited longest for
    a turn go first, and those that are failing get half of the couriers at most."""
    place = Window(RowNumber(), partition_by=F("webhook"), order_by=("due_at", "created_at"))
    for is_sound, kept_back in (True, 0), (False, couriers.MOST // 2):
        due = TO_DELIVER.due().filter(webhook__failing_since__isnull=is_sound)
        oldest = due.annotate(place=place).filter(place=1).order_by("webhook__busy_until")
        free = max(0, couriers.free() - kept_back)
        TO_DELIVER.each(oldest.select_related("webhook__player")[:free], _dispatch)


def switch_off(webhook: Webhook) -> None:
    with transaction.atomic():
        Webhook.objects.filter(pk=webhook.pk).update(active=False)
        pending = webhook.deliveries.filter(status=Delivery.Status.PENDING)
        pending.update(status=Delivery.Status.FAILED)


def forget_old_deliveries() -> None:
    Delivery.objects.filter(created_at__lt=timezone.now() - LISTED_FOR).delete()
    Announcement.objects.filter(created_at__lt=timezone.now() - REMEMBERED_FOR).delete()


def _dispatch(delivery: Delivery) -> None:
    webhook, now = delivery.webhook, timezone.now()
    message = message_of(delivery)
    # Whoever has had the webhook since it was read has changed `busy_until`.
    unchanged = Webhook.objects.filter(pk=webhook.pk, busy_until=webhook.busy_until)
    if message is None:
        gone = "It was cancelled, or is no longer yours to see."
        Delivery.objects.filter(pk=delivery.pk).update(status=Delivery.Status.FAILED, error=gone)
        return
    try:
        spend("webhook deliveries", webhook.player_id)
    except Throttled as throttled:
        unchanged.update(busy_until=now + timedelta(seconds=throttled.extra["retry_after"]))
        return
    errand = partial(_deliver, delivery, body_of(message, webhook.format))
    if unchanged.update(busy_until=now + LEASE):
        couriers.send_out(errand, then=partial(nudge, TO_DELIVER))


def _deliver(delivery: Delivery, body: object) -> None:
    outcome = call(delivery, body)  # before any query, so that it holds no connection meanwhile
    with transaction.atomic():
        webhook = Webhook.objects.select_for_update().filter(pk=delivery.webhook_id).first()
        if webhook:
            _record(webhook, delivery, outcome)


def _record(webhook: Webhook, delivery: Delivery, outcome: Outcome) -> None:
    now, delays = timezone.now(), RETRY_AFTER[delivery.tries :]
    if not outcome.error:
        delivery.status = Delivery.Status.DELIVERED
    elif delays and webhook.active:
        delivery.due_at = now + timedelta(seconds=delays[0])
    else:
        delivery.status = Delivery.Status.FAILED
    delivery.tries, delivery.answer, delivery.error = delivery.tries + 1, *outcome[:2]
    delivery.save()
    webhook.failing_since = (webhook.failing_since or now) if outcome.error else None
    webhook.busy_until = now + timedelta(seconds=min(outcome.rest, HOUR))
    webhook.save(update_fields=["failing_since", "busy_until"])
    if _is_gone(webhook, outcome) or now - (webhook.failing_since or now) >= SWITCHED_OFF_AFTER:
        switch_off(webhook)


def _is_gone(webhook: Webhook, outcome: Outcome) -> bool:
    """A player's own program may answer 401 or 404 only while it is being set up."""
    is_chat = {webhook.format, usual_format(webhook.host)} != {Webhook.Format.STANDARD}
    return outcome.answer == GONE or (is_chat and outcome.answer in DELETED_IN_A_CHAT)
