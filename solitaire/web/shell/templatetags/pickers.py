"""The one field by which any form asks for a game."""

from collections.abc import Collection, Iterable
from typing import Any

from django import template
from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.variants.lookup import in_catalogue_order, variant_of
from leaderboard.dailies.days import daily_variants
from solitaire.accounts.authentication import viewer
from solitaire.engine import VARIANTS, Variant
from solitaire.solver.deals.shipped import proven_games
from solitaire.web.rules.game_groups import shelved
from solitaire.web.rules.inventions import offered_inventions
from solitaire.web.rules.search import spellings

register = template.Library()
register.filter(spellings)

TEMPLATE = "shell/game_picker.html"


@register.inclusion_tag(TEMPLATE, takes_context=True)
def game_picker(
    context: template.Context,
    chosen: str,
    *,
    contest: bool = False,
    rated: bool = False,
    name: str = "variant",
    blank: str = "",
) -> dict[str, Any]:
    """For one game. `blank` is what to call choosing none, where that is allowed."""
    shipped = proven_games() if contest or rated else VARIANTS
    offered = {id: variant for id, variant in VARIANTS.items() if id in shipped}
    if not rated:
        invented = offered_inventions(viewer(context["request"]), chosen)
        offered |= {
            each.id: each.variant for each in invented if each.review.has_enough or not contest
        }
    if chosen not in offered:
        chosen = "" if blank else settings.FIRST_GAME
    return _picker(offered.values(), [chosen]) | {
        "name": name,
        "label": pgettext("kind of solitaire", "Game"),
        "blank": blank,
    }


@register.inclusion_tag(TEMPLATE)
def dailies_picker(chosen: Collection[str] = ()) -> dict[str, Any]:
    """For any number of the games that have dailies. One that no longer has them may stay."""
    field = {"name": "variants", "label": _("Games"), "blank": _("Every daily"), "several": True}
    ids = in_catalogue_order({*daily_variants(), *chosen})
    return _picker(map(variant_of, ids), chosen) | field


def _picker(offered: Iterable[Variant], chosen: Collection[str]) -> dict[str, Any]:
    return {"shelves": shelved(offered), "chosen": list(chosen)}
