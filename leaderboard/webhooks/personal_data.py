from solitaire.accounts.export import export_rows

from .models import Webhook

export_rows(
    "webhooks",
    Webhook,
    "player",
    "id label format events variants public_tournaments active created_at",
)
