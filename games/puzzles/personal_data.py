from solitaire.accounts.export import export_rows
from solitaire.site.privacy import Section, disclose

from .models import PuzzleAnswer

export_rows(
    "puzzles", PuzzleAnswer, "player", "puzzle move step correct solved created_at tried_at"
)

disclose(Section.PLAY, "Your answers to puzzles are kept until you delete your account.")
