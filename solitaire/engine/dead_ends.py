"""Positions that are plainly lost: stuck, or dead because only shuttles are left."""

from collections.abc import Iterable

from .legal import card_moves, check, is_shift, is_shuttle, next_deal
from .moves import apply
from .notation import Move
from .position import Position
from .rules.dealing import ToTheWaste
from .rules.foundations import CardByCard
from .rules.lifting import Run
from .variant import Variant

MOST_SHUTTLED = 64  # positions that `is_dead` looks at, which bounds what it adds to a move


def leads_on(position: Position, legal: Iterable[Move]) -> bool:
    """Whether one of its `legal` moves shows, with no search, that it is neither stuck nor dead."""
    return any(move.target and not is_shuttle(position, move) for move in legal)


def is_stuck(position: Position) -> bool:
    """Not won, and no legal move would change anything."""
    if position.won or not _only_shifts(position):
        return False
    if _has_a_waste(position):
        return not _stock_holds_a_move(position)
    deal = next_deal(position)
    return deal is None or bool(check(position, deal)) or position.variant.dealing.is_idle(position)


def hangs_on_the_stock(position: Position) -> bool:
    """Whether it is for the cards that the stock would turn up to say if this is stuck."""
    return _has_a_waste(position) and _only_shifts(position)


def is_dead(position: Position, unseen: int) -> bool:
    """Not won, and shuttles lead only to more shuttles.

    While the stock has `unseen` cards, the answer is no: a yes would tell of them.
    """
    has_waste = _has_a_waste(position)
    if position.won or unseen or (next_deal(position) and not has_waste):
        return False
    reached = _shuttled(position)
    if reached is None or not has_waste:
        return reached is not None
    if isinstance(position.variant.clearing, CardByCard):  # elsewhere, the top cards matter too
        reached = list({_places(each): each for each in reached}.values())
    return not any(map(_stock_holds_a_move, reached))


def _has_a_waste(position: Position) -> bool:
    return isinstance(position.variant.dealing, ToTheWaste)


def _only_shifts(position: Position) -> bool:
    return all(is_shift(position, move) for move in card_moves(position))


def _places(position: Position) -> frozenset[frozenset[str]]:
    """What the tableau would take."""
    rules, names = position.variant.rules, position.variant.tableau_piles
    return frozenset(rules[name].takes.wanted(position, position[name]) for name in names)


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
    whole_runs = type(variant.lifting) is Run and not variant.rules["t1"].holds
    return (
        whole_runs
        and variant.building.twins_take_alike
        and isinstance(variant.clearing, CardByCard)
    )


def _stock_holds_a_move(position: Position) -> bool:
    seen, tableau = set(), position.tableau
    while (deal := next_deal(position)) and position.piles not in seen:
        seen.add(position.piles)
        position = apply(position, deal)
        if position.tableau != tableau or position.won:  # by filling a space, or the last deal
            return True
        if any({move.source, move.target} & {"w", "s"} for move in card_moves(position)):
            return True
    return False
