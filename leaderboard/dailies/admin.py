from django.contrib import admin

from leaderboard.contests.admin import EntryAdmin
from solitaire.accounts.admin_base import LIST_IS_CAPPED, CappedPaginator, Record

from .models import Daily, Solution
from .solutions import disqualify_solution


@admin.register(Solution)
class SolutionAdmin(EntryAdmin):
    """Without `line` and `detail`, which give a daily away."""

    disqualify = staticmethod(disqualify_solution)
    list_display = ("player", "daily", "status", "moves", "created_at", "disqualified")
    list_filter = ("status", "disqualified")
    search_fields = ("player__username", "daily__path")
    search_help_text = f"A player's name, a day or a variant, or several of these. {LIST_IS_CAPPED}"
    paginator = CappedPaginator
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
