from solitaire.accounts.export import export_rows

from .models import PuzzleAnswer

export_rows(
    "puzzles", PuzzleAnswer, "player", "puzzle move step correct solved created_at tried_at"
)
