from solitaire.accounts.export import export_rows, leave_out

from .models import Seat

export_rows("duels", Seat, "player", "variant rating created_at", id="code", contest="duel__path")

leave_out("It is another player's request for a duel.", (Seat, "rival"))
