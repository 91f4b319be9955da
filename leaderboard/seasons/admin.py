from django.contrib import admin

from solitaire.accounts.admin_base import Record

from .models import Season


@admin.register(Season)
class SeasonAdmin(Record):
    list_display = ("name", "club", "series", "first_day", "last_day")
    list_select_related = ("club", "series")
    search_fields = ("name", "club__name")
    search_help_text = "A season's name, or its club's."
    ordering = ("-first_day",)
    fields = (*list_display, "variants", "best_days", "rule")
