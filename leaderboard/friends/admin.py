from django.contrib import admin

from solitaire.accounts.admin_base import Record

from .models import Block, Follow


@admin.register(Follow, Block)
class RelationAdmin(Record):
    list_display = fields = ("player", "other", "created_at")
    search_fields = ("player__username__exact", "other__username__exact")
    search_help_text = "The name of either player."
    ordering = ("-pk",)
