"""Answering a puzzle, and which one a player gets next."""

from typing import NamedTuple

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from solitaire.accounts import players
from solitaire.accounts.models import Player
from solitaire.api.problems import Invalid
from solitaire.engine import Move, Variant, apply
from solitaire.solver.puzzles.shipped import Question

from .catalogue import Puzzle, course
from .models import PuzzleAnswer


class Outcome(NamedTuple):
    question: Question
    correct: bool | None  # None for a waiting move, or one that the solver could not settle
    line: list[Move]  # a win, by the move given if that is one
    counted: bool = False
    following: Question | None = None


def answer(player: Player, puzzle: Puzzle, move: Move, step: int | None = None) -> Outcome:
    """Without a `step`, only the first question is asked, and its answer settles the puzzle."""
    questions = puzzle.questions if step else puzzle.questions[:1]
    if step and step > len(questions):
        raise Invalid(_("The last step of this puzzle is %(step)s.") % {"step": len(questions)})
    question, *later = questions[(step or 1) - 1 :]
    position = puzzle.position_at(question)
    apply(position, move)  # an illegal move is refused, and is no answer
    line = next((line for line in question.wins if line[0] == move), None)
    if move in puzzle.unknown or move in puzzle.waiting_moves(position):
        return Outcome(question, None, question.wins[0])
    if line and later:
        return Outcome(question, True, line[: later[0].made - question.made], following=later[0])
    counted = puzzle.game is None and _record(player, puzzle, move, step, correct=bool(line))
    return Outcome(question, bool(line), line or question.wins[0], counted)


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
def _record(player: Player, puzzle: Puzzle, move: Move, step: int | None, *, correct: bool) -> bool:
    """Whether this ends their first try."""
    players.lock(player)
    first = {"move": str(move), "step": step or 1, "correct": correct, "solved": correct}
    again = {"tried_at": timezone.now()} | ({"solved": True} if correct else {})
    _answer, is_first = PuzzleAnswer.objects.update_or_create(
        player=player, puzzle=puzzle.id, create_defaults=first, defaults=again
    )
    return is_first
