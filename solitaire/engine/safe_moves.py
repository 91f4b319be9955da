"""Cards that can go to a foundation at no risk. Only face-up cards decide that."""

from .cards import SUITS, Card, rank, suit
from .legal import foundation_moves, next_deal
from .notation import Move
from .position import Position
from .variant import Deals, Lifts


def safe_moves(position: Position) -> list[Move]:
    """The moves to a foundation that cannot spoil a win, however the face-down cards lie."""
    moves = list(foundation_moves(position))
    if not moves or position.base_rank is None or _could_spoil_a_deal(position):
        return []
    heights = [len(pile) for pile in position.foundations]
    lowest = {name: min(heights[place::4]) for place, name in enumerate(SUITS)}
    return [
        move
        for move in moves
        # A card that leaves the waste of a draw of three changes which others come up.
        if (move.source != "w" or position.variant.draw == 1)
        and _is_spare(position, position[move.source][-1], lowest)
    ]


def _could_spoil_a_deal(position: Position) -> bool:
    """One card fewer changes a whole redeal, and an empty pile may forbid a deal."""
    match position.variant.deals:
        case Deals.ANY_TIME:
            return position.redeals_left > 0
        case Deals.WHEN_NO_PILE_IS_EMPTY:
            return next_deal(position) is not None
        case Deals.WHEN_NO_MOVE_IS_LEFT:
            return False  # nothing can cover a spare card, so it must go before the deal anyway


def _is_spare(position: Position, card: Card, lowest: dict[str, int]) -> bool:
    """Whether no card could need to lie on it. `lowest` is each suit's shortest foundation."""
    variant, base = position.variant, position.base_rank or 0

    def height(card: Card) -> int:
        return (rank(card) - base) % 13

    def needs_no_place(child: Card) -> bool:
        moves_alone = variant.lifts is not Lifts.GROUP and not variant.takes[child]
        return height(child) < lowest[suit(child)] or (height(child) == 0 and moves_alone)

    if lowest[suit(card)] < height(card):
        return False  # its twin may need that foundation more
    if variant.takes_back and (variant.wraps or min(lowest.values()) < height(card) - 1):
        return False  # a card could come back onto it, to carry a lower one
    return all(map(needs_no_place, variant.takes[card]))
