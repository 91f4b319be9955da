"""Sending what is due, trying again, and giving up."""

import json
from datetime import timedelta
from functools import partial

import standardwebhooks
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext_noop

from solitaire.api.problems import Throttled
from solitaire.api.throttle import spend
from solitaire.jobs.backlogs import Backlog
from solitaire.outgoing.calls import HOUR, Calls, retry_delay
from solitaire.outgoing.http_post import Outcome, post

from .chat_formats import body_of, usual_format, versioned
from .models import Delivery, Webhook
from .payloads import message_of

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


def start_deliveries() -> None:
    """Start each webhook's oldest delivery, while there is room. Webhooks that work go first, and
    then those that have waited longest."""
    for is_sound in True, False:
        due = TO_DELIVER.due().filter(webhook__failing_since__isnull=is_sound)
        oldest = _calls.oldest_of_each(due).order_by("webhook__busy_until")
        TO_DELIVER.each(oldest.select_related("webhook__player")[: _calls.room], _start)


def switch_off(webhook: Webhook) -> None:
    with transaction.atomic():
        Webhook.objects.filter(pk=webhook.pk).update(active=False)
        pending = webhook.deliveries.filter(status=Delivery.Status.PENDING)
        pending.update(status=Delivery.Status.FAILED)


def _start(delivery: Delivery) -> None:
    webhook = delivery.webhook
    if (message := message_of(delivery)) is None:
        gone = gettext_noop("It was cancelled, or is no longer yours to see.")
        Delivery.objects.filter(pk=delivery.pk).update(status=Delivery.Status.FAILED, error=gone)
        return
    with translation.override(webhook.player.language or webhook.language):
        body = body_of(message, webhook.format)
    _calls.start(
        delivery,
        partial(call, delivery, body),
        may_be_slow=webhook.failing_since is not None,
        is_allowed=partial(_is_allowed, webhook),
    )


def _is_allowed(webhook: Webhook) -> bool:
    try:
        spend("webhook deliveries", webhook.player_id)
    except Throttled as throttled:
        later = timezone.now() + timedelta(seconds=throttled.extra["retry_after"])
        Webhook.objects.filter(pk=webhook.pk).update(busy_until=later)
        return False
    return True


def call(delivery: Delivery, body: object) -> Outcome:
    content, now = json.dumps(body), timezone.now()
    signer = standardwebhooks.Webhook(delivery.webhook.secret)
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "Solitaire-Webhooks",
        "webhook-id": delivery.id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": signer.sign(delivery.id, now, content),
    }
    return post(versioned(delivery.webhook.url), headers, content.encode())


def _record(delivery: Delivery, outcome: Outcome) -> None:
    if not (webhook := Webhook.objects.select_for_update().filter(pk=delivery.webhook_id).first()):
        return
    now, delay = timezone.now(), retry_delay(delivery.tries)
    if not outcome.error:
        delivery.status = Delivery.Status.DELIVERED
    elif delay and webhook.active:
        delivery.due_at = now + delay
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


_calls = Calls(TO_DELIVER, _record)
