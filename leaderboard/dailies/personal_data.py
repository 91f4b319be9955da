from solitaire.accounts.export import export_rows

from .models import Solution

export_rows(
    "solutions",
    Solution,
    "player",
    "id line status detail won cleared revealed moves seconds disqualified created_at",
    contest="daily__path",
)
