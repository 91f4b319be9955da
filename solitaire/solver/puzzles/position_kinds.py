"""What kind of choice a position offers, as far as can be told without a search."""

from collections import Counter

from solitaire.engine import Move, Position, apply, legal_moves
from solitaire.engine.cards import Pile
from solitaire.engine.safe_moves import safe_moves

MOST_RIGHT, FEWEST_WRONG = 2, 2
FEWEST_CARDS = 20  # left to play
FEW_MOVES = 4


def most_right(moves: list[Move]) -> int:
    """How many of these may win, in a puzzle."""
    return min(MOST_RIGHT, len(moves) - FEWEST_WRONG)


def needs_thought(position: Position) -> bool:
    """Whether there is a real choice, and no move is safe or can simply be taken back."""
    moves = legal_moves(position)
    return (
        most_right(moves) > 0
        and len(position.variant.pack) - position.cleared >= FEWEST_CARDS
        and not safe_moves(position)
        and not any(
            Move(move.target, move.source, move.cards) in legal_moves(apply(position, move))
            for move in moves
        )
    )


def slack(position: Position) -> int:
    """How far it is from having a few moves, none of them safe, that need the same piles."""
    moves = legal_moves(position)
    piles = [{move.source, move.target} for move in moves]
    rivals = max((sum(bool(one & other) for other in piles) - 1 for one in piles), default=0)
    wanted = max(FEWEST_WRONG, len(moves) - MOST_RIGHT)
    return max(0, wanted - rivals) + max(0, len(moves) - FEW_MOVES) + len(safe_moves(position))


def is_dilemma(position: Position) -> bool:
    """Whether, of a few moves that need thought, one is ruled out by any that must be wrong."""
    if slack(position) or not needs_thought(position):
        return False
    moves, offered = legal_moves(position), _offered(position)
    ruled_out = Counter(
        gone
        for move in moves
        for gone in offered - _offered(apply(position, move)) - {_in_cards(position, move)}
    )
    return max(ruled_out.values(), default=0) >= len(moves) - most_right(moves)


def _offered(position: Position) -> set[Pile]:
    return {_in_cards(position, move) for move in legal_moves(position)}


def _in_cards(position: Position, move: Move) -> Pile:
    """The card that moves and what it goes on, whichever piles they lie in."""
    onto = position[move.target][-1:] if move.target[0] == "t" else (move.target[0],)
    return position[move.source][-move.cards], *onto
