"""A player's webhooks, and how their latest deliveries went."""

from typing import Any

from django.db.models import Min
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from leaderboard.models import Delivery, Webhook
from leaderboard.webhooks.registrations import require_webhooks
from leaderboard.webhooks.serializers import TOPICS
from solitaire.accounts.authentication import signed_in
from solitaire.web.shell.pages import page

DELIVERIES = 8


@page
def webhooks(request: HttpRequest) -> HttpResponse:
    require_webhooks()
    context = {
        "webhooks": [
            _described(each) for each in signed_in(request).webhooks.order_by("-created_at")
        ],
        "topics": TOPICS,
        "formats": Webhook.Format.choices,
    }
    return render(request, "webhooks/webhooks.html", context)


def _described(webhook: Webhook) -> dict[str, Any]:
    """The page counts down to the next try, and then asks for itself until that is over."""
    pending = webhook.deliveries.filter(status=Delivery.Status.PENDING)
    next_try = pending.aggregate(at=Min("due_at"))["at"]
    return {
        "webhook": webhook,
        "topics": [topic.label for topic in TOPICS if topic in webhook.events],
        "deliveries": webhook.deliveries.order_by("-created_at")[:DELIVERIES],
        "next_try": next_try,
        "is_due": next_try and next_try <= timezone.now(),
    }
