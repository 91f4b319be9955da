"""The one field by which any form asks for a game."""

from collections.abc import Collection
from typing import Any

from django import template
from django.conf import settings

from solitaire.engine import VARIANTS
from solitaire.solver.deals.shipped import proven_games
from solitaire.web.rules.search import spellings
from solitaire.web.rules.shelves import shelved

register = template.Library()
register.filter(spellings)

TEMPLATE = "shell/game_picker.html"


@register.inclusion_tag(TEMPLATE)
def game_picker(
    chosen: str, contest: bool = False, name: str = "variant", blank: str = ""
) -> dict[str, Any]:
    """For one game. `blank` is what to call choosing none, where that is allowed."""
    ids = proven_games() if contest else VARIANTS
    if chosen not in ids:
        chosen = "" if blank else settings.FIRST_GAME
    return _picker(ids, [chosen]) | {"name": name, "label": "Game", "blank": blank}


@register.inclusion_tag(TEMPLATE)
def dailies_picker(chosen: Collection[str] = ()) -> dict[str, Any]:
    """For any number of the games that have dailies. One that no longer has them may stay."""
    field = {"name": "variants", "label": "Games", "blank": "Every daily", "several": True}
    return _picker({*settings.DAILY_VARIANTS, *chosen}, chosen) | field


def _picker(ids: Collection[str], chosen: Collection[str]) -> dict[str, Any]:
    offered = (variant for variant in VARIANTS.values() if variant.id in ids)
    return {"shelves": shelved(offered), "chosen": list(chosen)}
