from solitaire.accounts.export import export_rows

from .models import Search

export_rows("hints-and-analyses", Search, "player", "game kind seq address created_at")
