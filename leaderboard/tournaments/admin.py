from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from leaderboard.noticeboards.admin_actions import erase_texts
from solitaire.accounts.admin_base import Record

from .access import changing
from .models import Entrant, Tournament


@admin.register(Tournament)
class TournamentAdmin(Record):
    actions = ("unlist", erase_texts)
    list_display = ("name", "organiser", "entry", "starts_at", "ends_at", "finalised_at")
    list_filter = ("entry",)
    search_fields = ("name", "organiser__username")
    ordering = ("-starts_at",)
    fields = (
        *list_display,
        *("description", "notice", "series", "scoring", "seconds", "undo", "bots"),
        *("co_organisers", "cancelled"),
    )

    @admin.action(description="Take off the public list", permissions=["moderate"])
    def unlist(self, request: HttpRequest, tournaments: QuerySet[Tournament]) -> None:
        for tournament in (listed := tournaments.filter(entry=Tournament.Entry.PUBLIC)):
            with changing(tournament) as locked:
                locked.entry = Tournament.Entry.LINK
                locked.save(update_fields=["entry"])
            self.log_change(request, tournament, "Taken off the public list")
        self.message_user(request, f"Now open by link only: {len(listed)}.")


@admin.register(Entrant)
class EntrantAdmin(Record):
    list_display = ("player", "tournament", "state")
    list_filter = ("state",)
    search_fields = ("player__username", "tournament__name")
    fields = (*list_display, "reason")
