from django.contrib import admin

from solitaire.accounts.admin_base import Record

from .models import Star


@admin.register(Star)
class StarAdmin(Record):
    list_display = fields = ("player", "variant", "created_at")
    search_fields = ("variant__exact", "player__username__exact")
    search_help_text = "A game's id, or a player's name."
    ordering = ("-pk",)
