from itertools import accumulate
from typing import Annotated, TypedDict

from solitaire.accounts.models import Player
from solitaire.engine import Position, apply, legal_moves
from solitaire.engine.cards import RANKS, count_face_down, face_up
from solitaire.solver.deals.grades import Grade
from solitaire.solver.puzzles.shipped import Question

from .answers import Outcome, answers_of
from .catalogue import Puzzle, by_variant, retired, todays_puzzle

Streak = Annotated[int, "Puzzles in a row that you solved at your first try."]


class OpenPosition(TypedDict):
    piles: Annotated[dict[str, list[str]], "Top card last. Every card is shown."]
    face_down: Annotated[
        dict[str, int], "How many at the bottom of a pile are shown, but lie face down."
    ]


class PuzzleQuestion(OpenPosition):
    step: Annotated[int, "Its place among the puzzle's questions, from 1."]
    legal: list[str]
    waiting: Annotated[list[str], "Those of `legal` that can be taken back, and are no answer."]
    base_rank: str | None
    redeals_left: int
    right_moves: Annotated[int, "How many of the other legal moves are proven to keep the win."]


class PuzzleDocument(PuzzleQuestion):
    id: str
    variant: str
    steps: Annotated[int, "How many questions it asks in turn."]
    plan: Annotated[int | None, "How many moves one must look ahead, where 12 is 12 or more."]
    number: Annotated[
        int | None, "Its place among its game's puzzles, from the easiest. A retired one has none."
    ]
    difficulty: Annotated[Grade | None, "The quarter of them that it is in."]
    game: Annotated[str | None, "Of a retry, the game that was lost here."]
    played: Annotated[str | None, "Of a retry, the move that lost it."]


class PuzzleOutcomeDocument(TypedDict):
    correct: Annotated[bool | None, "`null` for a waiting move, or a retry's that is not proven."]
    winning_moves: list[str]
    line: Annotated[
        list[str],
        "A win from the question, which begins with your move if that is right. "
        "It stops at `next_question` if there is one.",
    ]
    next_question: Annotated[PuzzleQuestion | None, "The question that follows a right move."]
    frames: Annotated[list[OpenPosition], "The position after each move of `line`."]
    counted: Annotated[bool, "Whether it ended your first try at a shipped puzzle."]
    streak: Streak
    best_streak: int


class PuzzleCount(TypedDict):
    variant: str
    puzzles: int
    tried: int
    solved: int


class RetiredAnswer(TypedDict):
    puzzle: str
    variant: str
    solved: bool


class PuzzleRecordDocument(TypedDict):
    streak: Streak
    best_streak: int
    variants: Annotated[list[PuzzleCount], "Each game that has puzzles."]
    daily_solved: Annotated[bool, "Whether you have solved the puzzle of the day."]
    retired: Annotated[list[RetiredAnswer], "Your answers to puzzles that are no longer served."]


def puzzle_document(puzzle: Puzzle) -> PuzzleDocument:
    return {
        "id": puzzle.id,
        "variant": puzzle.position.variant.id,
        **_question(puzzle, puzzle.questions[0]),
        "steps": len(puzzle.questions),
        "plan": puzzle.plan,
        "number": puzzle.number,
        "difficulty": puzzle.grade,
        "game": puzzle.game,
        "played": puzzle.played,
    }


def outcome_document(player: Player, puzzle: Puzzle, outcome: Outcome) -> PuzzleOutcomeDocument:
    record = record_document(player)
    _, *reached = accumulate(outcome.line, apply, initial=puzzle.position_at(outcome.question))
    return {
        "correct": outcome.correct,
        "winning_moves": [str(line[0]) for line in outcome.question.wins],
        "line": list(map(str, outcome.line)),
        "next_question": _question(puzzle, outcome.following) if outcome.following else None,
        "frames": list(map(_open_position, reached)),
        "counted": outcome.counted,
        "streak": record["streak"],
        "best_streak": record["best_streak"],
    }


def record_document(player: Player | None) -> PuzzleRecordDocument:
    answers = answers_of(player)
    streaks = list(accumulate(answers, lambda run, row: run + 1 if row.correct else 0, initial=0))
    solved = {row.puzzle: row.solved for row in answers}
    return {
        "streak": streaks[-1],
        "best_streak": max(streaks),
        "variants": [
            {
                "variant": variant.id,
                "puzzles": len(puzzles),
                "tried": sum(puzzle.id in solved for puzzle in puzzles),
                "solved": sum(solved.get(puzzle.id, False) for puzzle in puzzles),
            }
            for variant, puzzles in by_variant().items()
        ],
        "daily_solved": solved.get(todays_puzzle().id, False),
        "retired": [
            {"puzzle": old.id, "variant": old.position.variant.id, "solved": row.solved}
            for row in answers
            if (old := retired().get(row.puzzle))
        ],
    }


def _question(puzzle: Puzzle, question: Question) -> PuzzleQuestion:
    position = puzzle.position_at(question)
    legal, base = legal_moves(position), position.base_rank
    return {
        **_open_position(position),
        "step": puzzle.questions.index(question) + 1,
        "legal": list(map(str, legal)),
        "waiting": list(map(str, puzzle.waiting_moves(position))),
        "base_rank": None if base is None else RANKS[base],
        "redeals_left": position.redeals_left,
        "right_moves": len(question.wins),
    }


def _open_position(position: Position) -> OpenPosition:
    """A retry's game is over and not sealed, so its face-down cards are no secret."""
    piles = dict(zip(position.variant.piles, position.piles, strict=True))
    return {
        "piles": {name: list(map(face_up, pile)) for name, pile in piles.items()},
        "face_down": {name: n for name, pile in piles.items() if (n := count_face_down(pile))},
    }
