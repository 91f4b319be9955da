"""Which games the search can play, and their rules as it reads them."""

from functools import cache

from solitaire.engine import Variant
from solitaire.engine.definition import (
    UNLIMITED,
    Builds,
    Clears,
    Deals,
    Fills,
    Gathers,
    Goal,
    Lifts,
    Stock,
)


def can_search(variant: Variant) -> bool:
    """Whether the search knows every rule of this game."""
    game = variant.definition
    unknown = (
        game.covers,
        game.columns,
        game.reserve_face_down,
        game.cells_dealt,
        game.starts_home,
        game.sinks_kings,
        game.refills,
        game.pile_limit,
        game.foundations,
        game.open_stock,
        game.turns_itself,
    )
    if game.supermoves:
        knows_lifts = (game.lifts, game.fills) == (
            Lifts.ONE_CARD,
            Fills.ANYTHING,
        ) and game.cells > 0
    else:
        runs = (Lifts.RUN, Lifts.RUN_IN_SUIT, Lifts.GROUP)
        knows_lifts = game.lifts is Lifts.ONE_CARD or (game.lifts in runs and not game.cells)
    return (
        knows_lifts
        and not any(unknown)
        and all(game.tableau)
        and game.builds in (Builds.IN_SUIT, Builds.ALTERNATE_COLOURS, Builds.ANY_SUIT)
        and game.fills is not Fills.LAST_RANK
        and game.clears in (Clears.CARD_BY_CARD, Clears.RUN_ANYWHERE, Clears.RUN_ON_TOP)
        and game.goal is Goal.ALL_HOME
        and game.deals is not Deals.NEVER
        and (game.stock in (Stock.NONE, Stock.ROW) or game.passes == UNLIMITED)
        and (not game.redeals or (game.gathers is Gathers.ROW_BY_ROW and game.redeals != UNLIMITED))
    )


@cache
def lifts_of(variant: Variant) -> Lifts:
    """The search moves runs where there are supermoves, and limits them by the cells itself."""
    return Lifts.RUN if variant.definition.supermoves else variant.definition.lifts
