from solitaire.accounts.export import export_rows, leave_out

from .models import Block, Follow

export_rows("following", Follow, "player", "created_at", name="other__username")
export_rows("blocks", Block, "player", "created_at", name="other__username")

leave_out("It is on another player's private list.", (Follow, "other"), (Block, "other"))
