from solitaire.accounts.export import export_rows, leave_out

from .models import Bout, Rating

export_rows("ratings", Rating, "player", "variant rating deviation games played_at")

leave_out("It is worked out from two attempts.", (Bout, "first"), (Bout, "second"))
