from solitaire.accounts.export import export_rows, leave_out

from .models import Race

export_rows("races-hosted", Race, "host", "variant public seconds created_at", id="code")
export_rows("races-removed-from", Race.removed.through, "player", "", id="race__code")

leave_out("It only says who gets a lobby back on returning.", (Race, "away_host"))
