from django.contrib import admin

from solitaire.accounts.admin_base import Record

from .models import ChallengeSettings, Duel


@admin.register(Duel)
class DuelAdmin(Record):
    """Without `ghost`, which would tell whoever may answer it how the first game went."""

    list_display = fields = ("path", "variant", "mode", "unanswered", "called_off", "finalised_at")
    list_filter = ("variant", "mode", "unanswered", "called_off")
    search_fields = ("path", "seats__player__username")
    ordering = ("-pk",)


@admin.register(ChallengeSettings)
class ChallengeSettingsAdmin(Record):
    list_display = fields = ("player", "following_only")
    search_fields = ("player__username__exact",)
    ordering = ("-pk",)
