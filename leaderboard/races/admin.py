from django.contrib import admin

from solitaire.accounts.admin_base import Record

from .models import Race


@admin.register(Race)
class RaceAdmin(Record):
    """Without its deal. Its results are under Attempts."""

    list_display = ("code", "variant", "status", "host", "public", "created_at")
    list_filter = ("public", "started", "variant")
    search_fields = ("code", "host__username")
    search_help_text = "A race's id, or its host's name."
    ordering = ("-pk",)
    fields = (*list_display, "seconds", "starts_at", "finalised_at", "rematch")

    def view_on_site(self, race: Race) -> str:
        return race.get_absolute_url()
