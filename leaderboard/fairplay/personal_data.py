from solitaire.accounts.export import export_rows

from .models import Report, Ruling, Visit

export_rows("visits", Visit, "player", "created_at", contest="contest__path")
export_rows(
    "reports-sent", Report, "sender", "note created_at", contest="case__attempt__contest__path"
)
export_rows(
    "rulings-received",
    Ruling,
    "case__attempt__player",
    "verdict reason created_at",
    contest="case__attempt__contest__path",
)
export_rows(
    "rulings-made",
    Ruling,
    "moderator",
    "verdict created_at",
    contest="case__attempt__contest__path",
)
