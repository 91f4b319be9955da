"""Dominance rules: which moves a search may leave out, and what it gives up by doing so."""

from enum import IntEnum, auto
from typing import NamedTuple

from solitaire.engine import Variant
from solitaire.engine.definition import Clears, Deals, Lifts

from .scope import lifts_of


class Pruning(IntEnum):
    """Each level leaves out more than the one before."""

    NONE = auto()
    KEEPS_SHORTEST = auto()  # at least one of the shortest wins can still be found
    KEEPS_A_WIN = auto()  # at least one win can still be found, so finding none proves a loss
    HASTY = auto()  # quickest, but may miss every win


class Dominances(NamedTuple):
    """Which kinds of move a search leaves out."""

    safe_moves: bool  # a card that no other could need goes home before anything else moves
    spare_piles: bool  # one empty pile stands for all, and a whole pile does not move into it
    shuttles: bool  # a built card moves only for the card beneath it to go home at once
    twins: bool  # states are the same if they differ only in which equal cards runs lie on
    splits: bool  # a run in one suit is split only to make a longer one


def dominances(variant: Variant, pruning: Pruning, *, deal_left: bool) -> Dominances:
    """`deal_left` says that a row or a redeal is still to come, so each pile's place matters."""
    hasty = pruning is Pruning.HASTY
    # Sending a card home can do harm: it changes a redeal, or empties a pile and forbids a deal.
    home_is_harmless = not (
        deal_left and (variant.redeals or variant.definition.deals is Deals.WHEN_NO_PILE_IS_EMPTY)
    )
    # Where whole runs move, it does not matter which of two equal cards a run lies on.
    plain_runs = (
        lifts_of(variant) is Lifts.RUN
        and variant.definition.clears is Clears.CARD_BY_CARD
        and not (variant.definition.wraps or variant.definition.builds_up_too)
    )
    twins_are_equal = pruning >= Pruning.KEEPS_A_WIN and not (deal_left or variant.definition.cells)
    return Dominances(
        safe_moves=pruning > Pruning.NONE and home_is_harmless,
        spare_piles=hasty or not deal_left,
        shuttles=plain_runs and (hasty or twins_are_equal),
        twins=plain_runs and twins_are_equal,
        splits=hasty and lifts_of(variant) is Lifts.RUN_IN_SUIT,
    )


def haste_is_sound(variant: Variant, *, deal_left: bool) -> bool:
    """Whether a hasty search from here on leaves out no more than a proof may."""
    return all(
        dominances(variant, Pruning.HASTY, deal_left=left)
        == dominances(variant, Pruning.KEEPS_A_WIN, deal_left=left)
        for left in (deal_left, False)
    )
