from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from solitaire.accounts.staff import Record

from .models import Attempt, Daily, Solution
from .races import race_changed
from .ranking import disqualify


class EntryAdmin(Record):
    actions = ("strike_out", "put_back")

    @admin.action(description="Disqualify", permissions=["moderate"])
    def strike_out(self, request: HttpRequest, entries: QuerySet[Any]) -> None:
        self._disqualify(request, entries, True)

    @admin.action(description="Reinstate", permissions=["moderate"])
    def put_back(self, request: HttpRequest, entries: QuerySet[Any]) -> None:
        self._disqualify(request, entries, False)

    def _disqualify(self, request: HttpRequest, entries: QuerySet[Any], struck: bool) -> None:
        done = "Disqualified" if struck else "Reinstated"
        for entry in entries:
            disqualify(entry, struck)
            if isinstance(entry, Attempt) and hasattr(entry.contest, "race"):
                race_changed(entry.contest.race)
            self.log_change(request, entry, done)
        self.message_user(request, f"{done}: {len(entries)}. The boards follow in a moment.")


@admin.register(Attempt)
class AttemptAdmin(EntryAdmin):
    list_display = ("player", "contest", "state", "won", "moves", "seconds", "disqualified")
    list_filter = ("state", "division", "won", "disqualified")
    list_select_related = ("player", "contest")
    search_fields = ("player__username", "contest__path")
    search_help_text = "A player's name, a day, a variant or a race's id, or several of these."
    fields = (*list_display, "division", "cleared", "revealed", "ended_at", "game")


@admin.register(Solution)
class SolutionAdmin(EntryAdmin):
    """Without `line` and `detail`, which give a daily away."""

    list_display = ("player", "daily", "status", "moves", "created_at", "disqualified")
    list_filter = ("status", "disqualified")
    list_select_related = ("player", "daily")
    search_fields = ("player__username", "daily__path")
    search_help_text = "A player's name, a day or a variant, or several of these."
    ordering = ("-created_at",)
    fields = (*list_display, "game")


@admin.register(Daily)
class DailyAdmin(Record):
    list_display = fields = ("day", "variant", "has_deal", "finalised_at")
    list_filter = ("variant",)
    ordering = ("-day", "variant")

    @admin.display(boolean=True)
    def has_deal(self, daily: Daily) -> bool:
        return daily.deal_id is not None
