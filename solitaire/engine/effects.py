"""What happens by itself after a move: cards turn up, and whole runs leave."""

from .cards import KING, RANKS, SUITS, Pile, face_up, is_face_down, suit, whole_suit
from .position import Position
from .variant import Clears

_RUNS = {RANKS[KING] + suit: whole_suit(suit)[::-1] for suit in SUITS}


def settle(position: Position, *piles: str) -> Position:
    """Remove whole runs from these tableau piles, or from all, and turn up their top cards."""
    for name in piles or position.variant.tableau_piles:
        position = _remove_runs(position, name)
        pile = position[name]
        if pile and is_face_down(pile[-1]):
            position = position.with_piles({name: (*pile[:-1], face_up(pile[-1]))})
    return position


def _remove_runs(position: Position, name: str) -> Position:
    # Closing the gap that one run leaves can complete another.
    while (start := _find_run(position[name], position.variant.clears)) is not None:
        pile = position[name]
        run = pile[start : start + 13]
        home = next(each for each in position.variant.homes[suit(run[0])] if not position[each])
        position = position.with_piles({name: pile[:start] + pile[start + 13 :], home: run[::-1]})
    return position


def _find_run(pile: Pile, clears: Clears) -> int | None:
    last = len(pile) - 13
    if clears is Clears.CARD_BY_CARD or last < 0:
        return None
    starts = range(last + 1) if clears is Clears.RUN_ANYWHERE else [last]
    return next((i for i in starts if pile[i : i + 13] == _RUNS.get(pile[i])), None)
