from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from solitaire.accounts.admin_base import Record

from .attempts import disqualify
from .models import Attempt


class EntryAdmin(Record):
    """For results that a moderator can strike out."""

    actions = ("strike_out", "put_back")
    disqualify: Callable[[Any, bool], None]

    @admin.action(description="Disqualify", permissions=["moderate"])
    def strike_out(self, request: HttpRequest, entries: QuerySet[Any]) -> None:
        self._disqualify(request, entries, True)

    @admin.action(description="Reinstate", permissions=["moderate"])
    def put_back(self, request: HttpRequest, entries: QuerySet[Any]) -> None:
        self._disqualify(request, entries, False)

    def _disqualify(self, request: HttpRequest, entries: QuerySet[Any], struck: bool) -> None:
        done = "Disqualified" if struck else "Reinstated"
        if entries.filter(player=request.user.pk).exists():
            self.message_user(request, "Nobody rules on their own result.", "warning")
        for entry in (entries := entries.exclude(player=request.user.pk)):
            self.disqualify(entry, struck)
            self.log_change(request, entry, done)
        self.message_user(request, f"{done}: {len(entries)}. The boards follow in a moment.")


@admin.register(Attempt)
class AttemptAdmin(EntryAdmin):
    disqualify = staticmethod(disqualify)
    list_display = ("player", "contest", "state", "won", "moves", "seconds", "disqualified")
    list_filter = ("state", "division", "won", "disqualified")
    search_fields = ("player__username", "contest__path")
    search_help_text = "A player's name, a day, a variant or a race's id, or several of these."
    fields = (
        *list_display,
        "flags",
        "excused",
        "division",
        "cleared",
        "revealed",
        "ended_at",
        "game",
    )
