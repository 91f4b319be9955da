"""A player's webhooks, and how their latest deliveries went."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from leaderboard.models import Webhook
from leaderboard.webhooks.registrations import require_webhooks
from leaderboard.webhooks.serializers import TOPICS
from solitaire.accounts.authentication import signed_in

from .pages import page

DELIVERIES = 8


@page
def webhooks(request: HttpRequest) -> HttpResponse:
    require_webhooks()
    context = {
        "webhooks": [
            {
                "webhook": webhook,
                "topics": [topic.label for topic in TOPICS if topic in webhook.events],
                "deliveries": webhook.deliveries.order_by("-created_at")[:DELIVERIES],
            }
            for webhook in signed_in(request).webhooks.order_by("-created_at")
        ],
        "topics": TOPICS,
        "formats": Webhook.Format.choices,
        "dailies": settings.DAILY_VARIANTS,
    }
    return render(request, "web/players/webhooks.html", context)
