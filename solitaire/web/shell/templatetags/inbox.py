from typing import Any

from django import template

from leaderboard.reminders.documents import unread_document
from solitaire.accounts.models import Player

register = template.Library()


@register.inclusion_tag("reminders/bell.html")
def inbox_bell(player: Player) -> dict[str, Any]:
    """The header's link to the inbox, with its count. It costs one query."""
    return {"inbox": unread_document(player.pk)}
