from solitaire.accounts.export import export_rows

from .models import Standing

export_rows("seasons", Standing, "player", "season rank points days wins", name="season__name")
