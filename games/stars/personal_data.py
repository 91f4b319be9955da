from solitaire.accounts.export import export_rows

from .models import Star

export_rows("stars", Star, "player", "variant created_at")
