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
        return cls(opening, Step(opening), undo, opening.hidden)._at(Step(opening), moves=0)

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

    def line(self) -> list[Move]:
        """The moves that led here, less those that were undone."""
        moves, step = [], self.step
        while step.move and step.previous:
            moves.append(step.move)
            step = step.previous
        return moves[::-1]

    def after(self, move: Move) -> "Play":
        """The game after a move or a command. Raises GameOver or IllegalMove."""
        if self.ending:
            raise GameOver(f"This game is over: it was {self.status}")
        if move == RESIGN:
            return self._replace(ending=Ending.RESIGNED)
        if move != UNDO:
            move = canonical(self.opening.variant, move)
            step = Step(apply(self.position, move), move, self.step, self.step.depth + 1)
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
