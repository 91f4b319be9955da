"""The games, and the rules of each."""

from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.models import Game
from games.variants.names import named_variant
from solitaire.accounts.models import Player
from solitaire.engine import VARIANTS, Variant, deal, describe
from solitaire.solver.deals.shipped import winnable_share
from solitaire.web.shell.pages import page

EXAMPLE_SEED = "example"


class Family(NamedTuple):
    game: Variant
    others: list[Variant]  # its other rule sets


def families() -> list[Family]:
    return [_family(variant) for variant in VARIANTS.values() if not variant.rule_set_of]


def usual_game(player: Player | None) -> Variant:
    """The game that they last chose, or else the one for newcomers."""
    casual = player.games.filter(kind=Game.Kind.CASUAL) if player else Game.objects.none()
    last = casual.order_by("-created_at").first()
    return VARIANTS[last.variant if last else settings.FIRST_GAME]


@page
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "rules/index.html", {"families": families()})


@page
def rules(request: HttpRequest, variant: str) -> HttpResponse:
    chosen = named_variant(variant)
    family = _family(VARIANTS[chosen.rule_set_of or chosen.id])
    usual = describe(family.game)
    context = {
        "variant": chosen,
        "family": family,
        "points": [(point, point not in usual) for point in describe(chosen)],
        "seed": EXAMPLE_SEED,
        "piles": deal(chosen, EXAMPLE_SEED).visible(),
        "survey": winnable_share(chosen.id),
        "has_daily": chosen.id in settings.DAILY_VARIANTS,
    }
    return render(request, "rules/rules.html", context)


def _family(game: Variant) -> Family:
    return Family(game, [other for other in VARIANTS.values() if other.rule_set_of == game.id])
