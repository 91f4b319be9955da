"""What the engine alone can tell about a choice: which moves decide, and how far one must look."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import islice

from solitaire.engine import Move, Position, apply, legal_moves
from solitaire.engine.legal import check, is_shift, next_deal

HARD_PLAN = 5  # from which a puzzle asks for each of its critical moves
LONGEST_PLAN = 12  # that is told from longer ones
LINES_IN_MIND = 8


def is_waiting(position: Position, move: Move) -> bool:
    """Whether play can come straight back to this position, so that the move decides nothing."""
    after = apply(position, move)
    if not move.target:
        return _turns_back_to(position, after)
    if move.pair:
        return False
    backs = (
        Move(pile, move.source, move.cards)
        for pile in (position.variant.foundation_piles if move.target == "f" else [move.target])
    )
    return any(check(after, back) is None and apply(after, back) == position for back in backs)


def plan_length(position: Position, right: Iterable[Move], wrong: Iterable[Move]) -> int:
    """How many moves one must look ahead before a right move is doing better than all wrong ones.

    It does better if it has cleared more cards, or if they have no new position left to go to.
    """
    race = zip(_progress(position, right), _progress(position, wrong), strict=True)
    for depth, (ours, theirs) in enumerate(islice(race, LONGEST_PLAN - 1), 1):
        if ours > theirs:
            return depth
    return LONGEST_PLAN


def arrangement(position: Position) -> Hashable:
    """The same for positions that differ only in which pile or cell holds which cards."""
    return frozenset(position.piles)


def _progress(position: Position, first: Iterable[Move]) -> Iterator[int]:
    """The most cards cleared after one move, after two, and so on; -1 once play is stuck."""
    seen, reached = {arrangement(position)}, [_played(position, move, 0) for move in first]
    while True:
        new = {key: line for line in reached if (key := arrangement(line[1])) not in seen}
        best = sorted(new.values(), key=lambda line: -line[0])[:LINES_IN_MIND]
        seen.update(arrangement(each) for _, each in best)
        yield best[0][0] if best else -1
        reached = [
            _played(each, move, cleared)
            for cleared, each in best
            for move in legal_moves(each)
            if not is_shift(each, move)
        ]


def _played(position: Position, move: Move, cleared: int) -> tuple[int, Position]:
    """A card that is dealt to the foundation, as in Golf, is no progress."""
    after = apply(position, move)
    return cleared + (after.cleared - position.cleared if move.target else 0), after


def _turns_back_to(position: Position, turned: Position) -> bool:
    """Whether going on through the stock comes round to this position."""
    for _ in position.variant.pack:
        if turned == position or not (turn := next_deal(turned)) or check(turned, turn):
            break
        turned = apply(turned, turn)
    return turned == position
