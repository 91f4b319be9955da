from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from solitaire.accounts.admin_base import Record

from .deliveries import switch_off
from .models import Delivery, Webhook


@admin.register(Webhook)
class WebhookAdmin(Record):
    """Without `secret` and `url`, either of which would let staff speak as the site."""

    actions = ("turn_off",)
    list_display = ("id", "player", "host", "format", "active", "failing_since", "created_at")
    list_filter = ("active", "format")
    search_fields = ("id", "player__username")
    ordering = ("-created_at",)
    fields = (*list_display, "label", "events", "variants", "public_tournaments")

    @admin.action(description="Switch off", permissions=["moderate"])
    def turn_off(self, request: HttpRequest, webhooks: QuerySet[Webhook]) -> None:
        for webhook in (active := webhooks.filter(active=True)):
            switch_off(webhook)
            self.log_change(request, webhook, "Switched off")
        self.message_user(request, f"Switched off: {len(active)}.")


@admin.register(Delivery)
class DeliveryAdmin(Record):
    list_display = ("id", "webhook", "topic", "status", "tries", "answer", "created_at")
    list_filter = ("status", "topic")
    search_fields = ("id", "webhook__id", "webhook__player__username")
    ordering = ("-created_at",)
    fields = (*list_display, "subject", "due_at", "error")
