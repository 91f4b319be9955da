from django.contrib import admin

from solitaire.accounts.admin_base import Record

from .models import Duel


@admin.register(Duel)
class DuelAdmin(Record):
    """Without `ghost`, which would tell whoever may answer it how the first game went."""

    list_display = fields = ("path", "variant", "mode", "unanswered", "finalised_at")
    list_filter = ("variant", "mode", "unanswered")
    search_fields = ("path", "seats__player__username")
    ordering = ("-pk",)
