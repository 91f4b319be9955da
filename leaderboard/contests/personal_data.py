from solitaire.accounts.export import export_rows

from .models import Attempt

export_rows(
    "attempts",
    Attempt,
    "player",
    "game won cleared revealed moves seconds division state ended_at disqualified flags",
    contest="contest__path",
)
