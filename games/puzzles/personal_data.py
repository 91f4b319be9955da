from django.utils.translation import gettext_lazy

from solitaire.accounts.export import export_rows
from solitaire.site.privacy import Section, disclose

from .models import PuzzleAnswer

export_rows(
    "puzzles", PuzzleAnswer, "player", "puzzle move step correct solved created_at tried_at"
)

disclose(
    Section.PLAY, gettext_lazy("Your answers to puzzles are kept until you delete your account.")
)
