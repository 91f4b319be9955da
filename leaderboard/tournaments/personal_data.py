from solitaire.accounts.export import export_rows

from .models import Entrant, Round, Tournament

export_rows(
    "tournaments", Entrant, "player", "tournament state reason created_at", name="tournament__name"
)
export_rows(
    "tournaments-organised",
    Tournament,
    "organiser",
    "id name description notice series starts_at ends_at cancelled created_at",
)
export_rows("tournaments-co-organised", Tournament.co_organisers.through, "player", "tournament")
export_rows("deals-chosen", Round, "chosen_by", "tournament", round="number")
