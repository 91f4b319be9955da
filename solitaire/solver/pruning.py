"""Which moves a search may leave out, and what it gives up by doing so."""

from enum import IntEnum, auto
from typing import NamedTuple

from solitaire.engine import Clears, Deals, Lifts, Variant


class Pruning(IntEnum):
    """Each level leaves out more than the one before."""

    NONE = auto()
    KEEPS_SHORTEST = auto()  # some shortest win remains
    KEEPS_A_WIN = auto()  # some win remains, so finding none is a proof
    HASTY = auto()  # may lose every win


class Cuts(NamedTuple):
    """The short cuts in force."""

    safe_moves: bool  # a card that no other could need goes home before anything else moves
    spare_piles: bool  # one empty pile stands for all, and a whole pile does not move into it
    shuttles: bool  # a built card changes parents only so that its old one can go home
    splits: bool  # a run in one suit is split only to make a longer one


def cuts(variant: Variant, pruning: Pruning, *, turn_left: bool) -> Cuts:
    """`turn_left` says that a row or a redeal is still to come, so each pile's place matters."""
    hasty = pruning is Pruning.HASTY
    # One card fewer changes a whole redeal, and an emptied pile can hold up a deal.
    safe_is_safe = not (
        turn_left and (variant.redeals or variant.deals is Deals.WHEN_NO_PILE_IS_EMPTY)
    )
    # Where runs of any length move, whatever needs the old parent can use the new one instead.
    plain_runs = (
        variant.lifts is Lifts.RUN
        and variant.clears is Clears.CARD_BY_CARD
        and not (variant.wraps or variant.builds_up_too)
    )
    twins_are_equal = pruning is Pruning.KEEPS_A_WIN and not (turn_left or variant.cells)
    return Cuts(
        safe_moves=pruning > Pruning.NONE and safe_is_safe,
        spare_piles=hasty or not turn_left,
        shuttles=plain_runs and (hasty or twins_are_equal),
        splits=hasty and variant.lifts is Lifts.RUN_IN_SUIT,
    )


def haste_is_sound(variant: Variant, *, turn_left: bool) -> bool:
    """Whether a hasty search from here on leaves out no more than a proof may."""
    return all(
        cuts(variant, Pruning.HASTY, turn_left=left)
        == cuts(variant, Pruning.KEEPS_A_WIN, turn_left=left)
        for left in (turn_left, False)
    )
