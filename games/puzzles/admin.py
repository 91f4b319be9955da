from django.contrib import admin
from django.urls import reverse

from solitaire.accounts.admin_base import Record

from .models import PuzzleAnswer


@admin.register(PuzzleAnswer)
class PuzzleAnswerAdmin(Record):
    list_display = fields = ("player", "puzzle", "step", "move", "correct", "solved", "created_at")
    list_filter = ("correct", "solved")
    search_fields = ("puzzle__exact", "player__username__exact")
    search_help_text = "A puzzle's id, or a player's name."
    ordering = ("-pk",)

    def view_on_site(self, answer: PuzzleAnswer) -> str:
        return reverse("puzzle", kwargs={"id": answer.puzzle})
