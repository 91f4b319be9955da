"""How hard a deal is, by how simulated fair players do on it.

A grade compares a deal with others of its own game. The deals that ship with the game are the
yardstick: a quarter of them have each grade.
"""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import pairwise
from random import Random
from statistics import fmean, quantiles

from solitaire.engine import Position
from solitaire.engine.cards import is_face_down
from solitaire.solver.players import CAREFUL, CARELESS, MASTER, STEADY, Sitting

from .shipped import shipped_ease

PANEL = {CARELESS: 8, STEADY: 6, CAREFUL: 4}  # who plays a deal to grade it, and how often
MASTER_GAMES = 12
MOVE = 1e-7  # what a move costs: just enough to part the deals of a game that is nearly always won


class Grade(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
    EXPERT = auto()

    def gap(self, other: "Grade") -> int:
        grades = list(Grade)
        return abs(grades.index(self) - grades.index(other))


def grade(opening: Position) -> Grade | None:
    """None for a game that ships too few deals to compare it with."""
    bounds = _bounds(opening.variant.id)
    return _between(bounds, ease(opening)) if bounds else None


def shipped_grades(variant_id: str) -> dict[str, Grade]:
    """By seed."""
    if not (bounds := _bounds(variant_id)):
        return {}
    return {seed: _between(bounds, each) for seed, each in shipped_ease(variant_id).items()}


def ease(opening: Position) -> float:
    """The panel's mean result, from 0 to 1. The same deal always gives the same number."""
    sitting, rng = Sitting(opening), Random(0)
    # Games with every card in sight are played much faster, so they can be played more often.
    rounds = 1 if any(is_face_down(card) for pile in opening.piles for card in pile) else 2
    players = [skill for skill, games in PANEL.items() for _ in range(rounds * games)]
    games = [
        [opening, *(position for _, position in sitting.game(skill, rng))] for skill in players
    ]
    return round(fmean(result(game[-1]) - MOVE * len(game) for game in games), 8)


def result(end: Position) -> float:
    """1 for a win. A loss earns up to a half, by the share of cards that are home or built."""
    if end.won:
        return 1
    takes = end.variant.takes
    built = sum(
        card in takes.get(under, ()) for pile in end.tableau for under, card in pairwise(pile)
    )
    return (end.cleared + built) / len(end.variant.pack) / 2


def masters_games(opening: Position) -> Iterator[bool]:
    """Whether the strongest fair player wins, for each of its games in turn."""
    sitting, rng = Sitting(opening), Random(0)
    return (sitting.end(MASTER, rng).won for _ in range(MASTER_GAMES))


def _bounds(variant_id: str) -> list[float]:
    known = shipped_ease(variant_id).values()
    return quantiles(known, n=len(Grade)) if len(known) >= len(Grade) else []


def _between(bounds: list[float], ease: float) -> Grade:
    return list(Grade)[sum(ease < bound for bound in bounds)]
