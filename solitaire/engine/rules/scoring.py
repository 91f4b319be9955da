"""Scores. They are kept beside a game, and decide neither its moves nor who wins a contest."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from solitaire.engine.cards import count_face_down
from solitaire.engine.notation import REDEAL, Move
from solitaire.engine.position import Position
from solitaire.engine.sentences import N_, Sentence
from solitaire.engine.variant import Variant

from .base import Rule


class Score(NamedTuple):
    """A score, with all that the next one needs to know of the moves before it."""

    value: int = 0
    run: int = 0  # cards played since the last deal
    redeals: int = 0


class Scoring(Rule):
    name: ClassVar[str]  # as a row's `scoring` has it

    def start(self, opening: Position) -> Score:
        return Score()

    def after(self, score: Score, before: Position, move: Move, after: Position) -> Score:
        raise NotImplementedError


@dataclass(frozen=True)
class Standard(Scoring):
    """Klondike's familiar points, without those that depend on the clock."""

    name = "standard"
    by_ones: bool

    def after(self, score: Score, before: Position, move: Move, after: Position) -> Score:
        if move == REDEAL:
            redeals = score.redeals + 1
            cost = 100 if self.by_ones else 20 * (redeals >= 3)
            return Score(max(score.value - cost, 0), redeals=redeals)
        points = 10 * max(after.cleared - before.cleared, 0)
        points += 5 * (_face_down(before) - _face_down(after))
        if move.target and not move.pair:
            points += _POINTS.get(move.source[0] + move.target[0], 0)
        return Score(max(score.value + points, 0), redeals=score.redeals)

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence(
            "Score 10 for a card that goes to a foundation, 5 for one that goes from the waste to "
            "the tableau, and 5 for turning up a tableau card. Taking a card back from a "
            "foundation costs 15."
        )
        if "w" in variant.piles and variant.dealing.redeals != 0:
            yield Sentence(
                N_("Each new pass through the stock costs 100.")
                if self.by_ones
                else N_("Each pass through the stock after the third costs 20.")
            )
        elif variant.dealing.redeals != 0:
            yield Sentence("Each redeal costs 100.")
        yield Sentence("The score never falls below 0.")


# By the kinds of pile that a card leaves and reaches.
_POINTS = {"wt": 5, "ft": -15}


def _face_down(position: Position) -> int:
    return sum(map(count_face_down, position.tableau))


class Money(Scoring):
    name = "money"

    def start(self, opening: Position) -> Score:
        return Score(5 * opening.cleared - len(opening.variant.pack))

    def after(self, score: Score, before: Position, move: Move, after: Position) -> Score:
        return self.start(after)

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        text = N_("A deal costs ${stake} of play money, and each card on a foundation pays $5.")
        yield Sentence(text, stake=len(variant.pack))


class LongestRun(Scoring):
    name = "run"

    def after(self, score: Score, before: Position, move: Move, after: Position) -> Score:
        run = score.run + 1 if move.target else 0
        return Score(max(score.value, run), run)

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence(
            "The cards that you play between two deals are a run. Your longest run is your score."
        )
