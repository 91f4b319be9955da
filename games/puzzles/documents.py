from itertools import accumulate
from typing import Annotated, TypedDict

from solitaire.accounts.models import Player
from solitaire.engine import Position, apply, legal_moves
from solitaire.engine.cards import RANKS, count_face_down, face_up
from solitaire.solver.deals.grades import Grade

from .answers import Outcome, answers_of
from .catalogue import Puzzle, by_variant

Streak = Annotated[int, "Puzzles in a row that you solved with your first answer."]


class OpenPosition(TypedDict):
    piles: Annotated[dict[str, list[str]], "Top card last. Every card is shown."]
    face_down: Annotated[
        dict[str, int], "In a retry: how many at the bottom of a pile are shown, but lie face down."
    ]


class PuzzleDocument(OpenPosition):
    id: str
    variant: str
    legal: list[str]
    base_rank: str | None
    redeals_left: int
    right_moves: Annotated[int, "How many of `legal` are proven to keep the win."]
    number: Annotated[int | None, "Its place among its game's puzzles, from the easiest."]
    difficulty: Annotated[Grade | None, "The quarter of them that it is in."]
    game: Annotated[str | None, "Of a retry, the game that was lost here."]
    played: Annotated[str | None, "Of a retry, the move that lost it."]


class PuzzleOutcomeDocument(TypedDict):
    correct: Annotated[bool | None, "`null` only in a retry, for a move that is not proven lost."]
    winning_moves: list[str]
    line: Annotated[list[str], "A win from the puzzle. It begins with your move, if that is right."]
    frames: Annotated[list[OpenPosition], "The position after each move of `line`."]
    counted: Annotated[bool, "Only your first answer to a shipped puzzle counts."]
    streak: Streak
    best_streak: int


class PuzzleCount(TypedDict):
    variant: str
    puzzles: int
    tried: int
    solved: int


class PuzzleRecordDocument(TypedDict):
    streak: Streak
    best_streak: int
    variants: Annotated[list[PuzzleCount], "Each game that has puzzles."]


def puzzle_document(puzzle: Puzzle) -> PuzzleDocument:
    position, base = puzzle.position, puzzle.position.base_rank
    return {
        "id": puzzle.id,
        "variant": position.variant.id,
        **_open_position(position),
        "legal": list(map(str, legal_moves(position))),
        "base_rank": None if base is None else RANKS[base],
        "redeals_left": position.redeals_left,
        "right_moves": len(puzzle.wins),
        "number": puzzle.number,
        "difficulty": puzzle.grade,
        "game": puzzle.game,
        "played": puzzle.played,
    }


def outcome_document(player: Player, puzzle: Puzzle, outcome: Outcome) -> PuzzleOutcomeDocument:
    record = record_document(player)
    _, *reached = accumulate(outcome.line, apply, initial=puzzle.position)
    return {
        "correct": outcome.correct,
        "winning_moves": [str(line[0]) for line in puzzle.wins],
        "line": list(map(str, outcome.line)),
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
    }


def _open_position(position: Position) -> OpenPosition:
    """A retry's game is over and not sealed, so its face-down cards are no secret."""
    piles = dict(zip(position.variant.piles, position.piles, strict=True))
    return {
        "piles": {name: list(map(face_up, pile)) for name, pile in piles.items()},
        "face_down": {name: n for name, pile in piles.items() if (n := count_face_down(pile))},
    }
