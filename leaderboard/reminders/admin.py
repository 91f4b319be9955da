from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from solitaire.accounts.admin_base import Record

from .models import InboxItem, Push, PushSubscription


@admin.register(InboxItem)
class InboxItemAdmin(Record):
    """Without `path`, which may be the link to an event that is not listed."""

    list_display = fields = ("player", "kind", "is_read", "created_at")
    list_filter = ("kind", "is_read")
    search_fields = ("player__username",)
    ordering = ("-pk",)


@admin.register(PushSubscription)
class PushSubscriptionAdmin(Record):
    """Without its endpoint, its keys and its session's key, which are secrets."""

    actions = ("drop",)
    list_display = ("id", "player", "host", "failing_since", "error", "created_at")
    search_fields = ("id", "player__username", "host")
    ordering = ("-created_at",)
    fields = (*list_display, "kinds", "hour", "time_zone", "language", "remind_at")

    @admin.action(description="Unsubscribe", permissions=["moderate"])
    def drop(self, request: HttpRequest, subscriptions: QuerySet[PushSubscription]) -> None:
        self.log_deletions(request, subscriptions)
        self.message_user(request, f"Unsubscribed: {len(subscriptions)}.")
        subscriptions.delete()


@admin.register(Push)
class PushAdmin(Record):
    list_display = fields = ("subscription", "kind", "tries", "due_at", "expires_at")
    list_filter = ("kind",)
    ordering = ("-pk",)
