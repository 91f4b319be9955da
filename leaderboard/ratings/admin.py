from django.contrib import admin

from solitaire.accounts.admin_base import Record

from .models import Rating


@admin.register(Rating)
class RatingAdmin(Record):
    list_display = fields = ("player", "variant", "rating", "deviation", "games", "played_at")
    list_filter = ("variant",)
    search_fields = ("player__username",)
    ordering = ("-rating",)
