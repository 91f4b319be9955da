from solitaire.accounts.export import export_rows

from .models import Animation

export_rows("animations", Animation, "asked_by", "game created_at")
