"""Answering a puzzle, and which one a player gets next."""

from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from solitaire.accounts import players
from solitaire.accounts.models import Player
from solitaire.engine import Move, Variant, apply

from .catalogue import Puzzle, course
from .models import PuzzleAnswer


class Outcome(NamedTuple):
    correct: bool | None  # None for a move that the solver could not settle
    line: list[Move]  # a win, by the move given if that is one
    counted: bool


def answer(player: Player, puzzle: Puzzle, move: Move) -> Outcome:
    apply(puzzle.position, move)  # an illegal move is refused, and is no answer
    line = next((line for line in puzzle.wins if line[0] == move), None)
    correct = None if move in puzzle.unknown else line is not None
    counted = puzzle.game is None and _record(player, puzzle, move, correct=bool(correct))
    return Outcome(correct, line or puzzle.wins[0], counted)


def next_puzzle(player: Player | None, variant: Variant | None = None, after: str = "") -> Puzzle:
    """The easiest that is new to the player. Then those they failed, the longest ago first."""
    puzzles = course(variant)
    ids = [puzzle.id for puzzle in puzzles]
    if after in ids:
        place = ids.index(after)
        puzzles = puzzles[place + 1 :] + puzzles[:place] or puzzles
    tried = {row.puzzle: row for row in answers_of(player)}
    if new := next((puzzle for puzzle in puzzles if puzzle.id not in tried), None):
        return new
    return min(puzzles, key=lambda puzzle: (tried[puzzle.id].solved, tried[puzzle.id].tried_at))


def answers_of(player: Player | None) -> list[PuzzleAnswer]:
    """In the order given. There is at most one for each shipped puzzle."""
    return list(player.puzzle_answers.order_by("pk")) if player else []


@transaction.atomic
def _record(player: Player, puzzle: Puzzle, move: Move, *, correct: bool) -> bool:
    """Whether this is their first answer."""
    players.lock(player)
    first = {"move": str(move), "correct": correct, "solved": correct}
    again = {"tried_at": timezone.now()} | ({"solved": True} if correct else {})
    _, is_first = PuzzleAnswer.objects.update_or_create(
        player=player, puzzle=puzzle.id, create_defaults=first, defaults=again
    )
    return is_first
