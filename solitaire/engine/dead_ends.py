"""Positions that are plainly lost: stuck, or dead because only shuttles are left."""

from .legal import card_moves, is_shift, is_shuttle, legal_moves, next_deal
from .moves import apply
from .position import Position
from .variant import Clears, Lifts, Stock, Variant

MOST_SHUTTLED = 64  # positions that `is_dead` looks at, which bounds what it adds to a move


def is_stuck(position: Position) -> bool:
    """Not won, and no legal move would change anything."""
    if position.won or any(not is_shift(position, move) for move in card_moves(position)):
        return False
    if position.variant.stock is Stock.WASTE:
        return not _stock_holds_a_move(position)
    return next_deal(position) not in legal_moves(position)


def is_dead(position: Position, unseen: int) -> bool:
    """Not won, and shuttles lead only to more shuttles.

    While the stock has `unseen` cards, the answer is no: a yes would tell of them.
    """
    has_waste = position.variant.stock is Stock.WASTE
    if position.won or unseen or (next_deal(position) and not has_waste):
        return False
    reached = _shuttled(position)
    if reached is None or not has_waste:
        return reached is not None
    takes = position.variant.takes
    by_places = {frozenset(takes[t[-1]] for t in each.tableau if t): each for each in reached}
    return not any(map(_stock_holds_a_move, by_places.values()))


def _shuttled(start: Position) -> list[Position] | None:
    """The positions that shuttles reach; None if one has a better move, or there are too many."""
    reached, seen = [start], {start}
    for position in reached:
        if not all(is_shuttle(position, move) for move in card_moves(position)):
            return None
        if position is not start and _one_shuttle_tells_all(start.variant):
            continue
        for move in card_moves(position):
            if is_shift(position, move) or (after := apply(position, move)) in seen:
                continue
            if after.cleared > start.cleared or len(seen) == MOST_SHUTTLED:
                return None
            seen.add(after)
            reached.append(after)
    return reached


def _one_shuttle_tells_all(variant: Variant) -> bool:
    """Whether several shuttles can open no move that one alone could not.

    A run stays a run wherever it is shuttled, and the card that it uncovers takes just what the
    card that it covers took. So all that it can bring is a move of that card to a foundation.
    """
    whole_runs = variant.lifts is Lifts.RUN and not variant.builds_up_too
    return whole_runs and variant.clears is Clears.CARD_BY_CARD


def _stock_holds_a_move(position: Position) -> bool:
    seen = set()
    while (deal := next_deal(position)) and position not in seen:
        seen.add(position)
        position = apply(position, deal)
        if any(move.source == "w" for move in card_moves(position)):
            return True
    return False
