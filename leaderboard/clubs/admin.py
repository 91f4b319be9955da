from django.contrib import admin

from leaderboard.noticeboards.admin_actions import erase_texts
from solitaire.accounts.admin_base import Record

from .models import Club, Membership


@admin.register(Club)
class ClubAdmin(Record):
    """Without `invite`, which would let staff into a private club."""

    actions = (erase_texts,)
    list_display = ("name", "id", "organiser", "created_at")
    fields = (*list_display, "description", "notice")
    search_fields = ("name", "id", "organiser__username")
    search_help_text = "A club's name or id, or its organiser's name."
    ordering = ("-created_at",)


@admin.register(Membership)
class MembershipAdmin(Record):
    list_display = fields = ("player", "club", "co_organiser", "joined_at", "left_at", "barred")
    list_filter = ("co_organiser", "barred")
    search_fields = ("player__username", "club__name", "club__id")
    search_help_text = "A player's name, or a club's name or id."
