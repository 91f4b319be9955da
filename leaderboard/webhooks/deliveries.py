"""Sending what is due, trying again, and giving up."""

import logging
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from datetime import timedelta
from functools import partial

from django.db import connection, transaction
from django.db.models import F, QuerySet, Window
from django.db.models.functions import RowNumber
from django.utils import timezone

from solitaire.api.problems import Throttled
from solitaire.api.throttle import spend
from solitaire.concurrency.fair_queue import FairQueue, Turn
from solitaire.jobs import leases
from solitaire.jobs.backlogs import Backlog
from solitaire.jobs.models import Lease
from solitaire.jobs.registry import nudge

from .chat_formats import body_of, usual_format
from .http_post import Outcome, call
from .models import Delivery, Webhook
from .payloads import message_of

logger = logging.getLogger(__name__)

MINUTE, HOUR = 60, 3600
RETRY_AFTER = (5, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 24 * HOUR)
SWITCHED_OFF_AFTER = timedelta(days=3)  # of nothing but failures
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
TO_DELIVER = Backlog("delivery", _due, lease=120, leased_by="webhook_id")

# Each call waits for its receiver on a thread of its own. Failing webhooks share one key.
_calls = FairQueue(in_all=32, for_each=16)


def start_deliveries() -> None:
    """Start each webhook's oldest delivery, while there is room. Webhooks that work go first, and
    then those that have waited longest."""
    place = Window(RowNumber(), partition_by=F("webhook"), order_by=("due_at", "created_at"))
    for is_sound in True, False:
        due = TO_DELIVER.due().filter(webhook__failing_since__isnull=is_sound)
        oldest = due.annotate(place=place).filter(place=1).order_by("webhook__busy_until")
        room = int(_calls.in_all - _calls.running)
        TO_DELIVER.each(oldest.select_related("webhook__player")[:room], _start)


def switch_off(webhook: Webhook) -> None:
    with transaction.atomic():
        Webhook.objects.filter(pk=webhook.pk).update(active=False)
        pending = webhook.deliveries.filter(status=Delivery.Status.PENDING)
        pending.update(status=Delivery.Status.FAILED)


def _start(delivery: Delivery) -> None:
    webhook = delivery.webhook
    if (message := message_of(delivery)) is None:
        gone = "It was cancelled, or is no longer yours to see."
        Delivery.objects.filter(pk=delivery.pk).update(status=Delivery.Status.FAILED, error=gone)
        return
    body = body_of(message, webhook.format)
    if not (turn := _calls.try_turn("failing" if webhook.failing_since else webhook.pk)):
        return
    with ExitStack() as unless_started:
        unless_started.callback(turn.close)
        if not (lease := TO_DELIVER.claim(delivery)):
            return
        if not _is_allowed(webhook):
            leases.release(lease)
            return
        unless_started.pop_all()
    _in_background(partial(_deliver, delivery, body, turn, lease))


def _is_allowed(webhook: Webhook) -> bool:
    try:
        spend("webhook deliveries", webhook.player_id)
    except Throttled as throttled:
        later = timezone.now() + timedelta(seconds=throttled.extra["retry_after"])
        Webhook.objects.filter(pk=webhook.pk).update(busy_until=later)
        return False
    return True


def _in_background(work: Callable[[], None]) -> None:
    """The process does not wait for it as it ends: the delivery is a row, and is found again."""

    def run() -> None:
        with closing(connection):
            try:
                work()
            except Exception:
                logger.exception("A delivery was interrupted, and will be tried again")

    threading.Thread(target=run, name="delivery", daemon=True).start()


def _deliver(delivery: Delivery, body: object, turn: Turn, lease: Lease) -> None:
    """If this fails, the lease is left to lapse, so the receiver is not called again at once."""
    with closing(turn):
        outcome = call(delivery, body)  # before any query, so that it holds no connection meanwhile
        with transaction.atomic():
            webhook = Webhook.objects.select_for_update().filter(pk=delivery.webhook_id).first()
            if webhook:
                _record(webhook, delivery, outcome)
    leases.release(lease)
    nudge(TO_DELIVER)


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
