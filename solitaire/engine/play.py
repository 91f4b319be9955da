"""A game being played: a position, the moves that undo can take back, and how it ended."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal, NamedTuple

from .dead_ends import is_stuck
from .errors import GameOver, IllegalMove, RuleError
from .moves import apply, canonical
from .notation import RESIGN, UNDO, Move
from .position import Position
from .rules.scoring import LongestRun, Score
from .sentences import Reason

NOTHING_TO_UNDO = Reason("nothing_to_undo", "There is no move to undo")


class Ending(StrEnum):
    WON = auto()
    STUCK = auto()
    RESIGNED = auto()
    EXPIRED = auto()


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Step:
    """A link in the undo chain. Sharing the chain keeps a move's cost flat in a long game."""

    position: Position
    move: Move | None = None
    previous: "Step | None" = None
    depth: int = 0
    score: Score | None = None  # None in a game that keeps none

    def after(self, move: Move) -> "Step":
        """Raises IllegalMove."""
        position, score = apply(self.position, move), self.score
        if score and (scoring := position.variant.scoring):
            score = scoring.after(score, self.position, move, position)
        return Step(position, move, self, self.depth + 1, score)


class Play(NamedTuple):
    opening: Position
    step: Step
    undo: bool  # whether this game allows it
    opening_hidden: int
    moves: int = 0  # every move and every undo
    most_cleared: int = 0
    most_revealed: int = 0
    ending: Ending | None = None

    @classmethod
    def start(cls, opening: Position, *, undo: bool = True) -> "Play":
        scoring = opening.variant.scoring
        first = Step(opening, score=scoring.start(opening) if scoring else None)
        return cls(opening, first, undo, opening.hidden)._at(first, moves=0)

    @property
    def position(self) -> Position:
        return self.step.position

    @property
    def status(self) -> Literal["active", "won", "lost"]:
        if self.ending is None:
            return "active"
        return "won" if self.ending is Ending.WON else "lost"

    @property
    def can_undo(self) -> bool:
        return self.undo and self.ending is None and self.step.previous is not None

    @property
    def revealed(self) -> int:
        """How many cards have been turned up."""
        return self.opening_hidden - self.position.hidden

    @property
    def score(self) -> int | None:
        return self.step.score.value if self.step.score else None

    @property
    def run(self) -> int | None:
        """The cards played since the last deal, in a game that is scored by its runs."""
        counts_runs = isinstance(self.opening.variant.scoring, LongestRun)
        return self.step.score.run if self.step.score and counts_runs else None

    def line(self) -> list[Move]:
        """The moves that led here, less those that were undone."""
        moves, step = [], self.step
        while step.move and step.previous:
            moves.append(step.move)
            step = step.previous
        return moves[::-1]

    def after(self, move: Move) -> "Play":
        """The game after a move or a command. Raises GameOver or IllegalMove."""
        if self.ending is Ending.WON:
            raise GameOver(Reason("game_over", "This game is over: it was won"))
        if self.ending:
            raise GameOver(Reason("game_over", "This game is over: it was lost"))
        if move == RESIGN:
            return self._replace(ending=Ending.RESIGNED)
        if move != UNDO:
            step = self.step.after(canonical(self.opening.variant, move))
        elif not self.undo:
            raise IllegalMove(Reason("undo_is_off", "Undo is off in this game"))
        elif self.step.previous is None:
            raise IllegalMove(NOTHING_TO_UNDO)
        else:
            step = self.step.previous
        return self._at(step, self.moves + 1)

    def after_all(self, moves: Iterable[Move]) -> "Play":
        """The game after all of these. An error carries the `index` of its move."""
        play = self
        for index, move in enumerate(moves):
            try:
                play = play.after(move)
            except RuleError as error:
                error.index = index
                raise
        return play

    def expired(self) -> "Play":
        return self._replace(ending=self.ending or Ending.EXPIRED)

    def _at(self, step: Step, moves: int) -> "Play":
        position, ending = step.position, None
        if position.won:
            ending = Ending.WON
        elif not self.undo and is_stuck(position):
            ending = Ending.STUCK
        revealed = self.opening_hidden and self.opening_hidden - position.hidden
        return self._replace(
            step=step,
            moves=moves,
            most_cleared=max(self.most_cleared, position.cleared),
            most_revealed=max(self.most_revealed, revealed),
            ending=ending,
        )
