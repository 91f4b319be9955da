from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from leaderboard.noticeboards.admin_actions import erase_texts
from leaderboard.tournaments.access import organiser_of
from solitaire.accounts.admin_base import Record

from .lifecycle import edit_series, end_series
from .models import Series


@admin.register(Series)
class SeriesAdmin(Record):
    actions = ("unlist", "end", erase_texts)
    list_display = ("name", "organiser", "entry", "every", "status", "created_at")
    list_filter = ("status", "entry")
    search_fields = ("name", "organiser__username")
    ordering = ("-created_at",)
    fields = (
        *list_display,
        *("description", "notice", "pause_reason", "time_zone", "repeats_from", "length"),
        *("count", "best_events", "variants", "club", "co_organisers"),
    )

    @admin.action(description="Take its next events off the public list", permissions=["moderate"])
    def unlist(self, request: HttpRequest, chosen: QuerySet[Series]) -> None:
        listed = chosen.filter(entry=Series.Entry.PUBLIC).exclude(status=Series.Status.ENDED)
        for series in listed:
            edit_series(series, organiser_of(series), entry=Series.Entry.LINK)
            self.log_change(request, series, "Taken off the public list")
        self.message_user(request, f"Now open by link only: {len(listed)}.")

    @admin.action(description="End, and cancel its next event", permissions=["moderate"])
    def end(self, request: HttpRequest, chosen: QuerySet[Series]) -> None:
        for series in chosen:
            end_series(series)
            self.log_change(request, series, "Ended")
        self.message_user(request, f"Ended: {len(chosen)}.")
