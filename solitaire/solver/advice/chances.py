"""The chance of winning, from what a player had seen: the share of samples that can be won."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from random import Random
from typing import NamedTuple

from solitaire.engine import RESIGN, UNDO, Move, Position, apply
from solitaire.engine.cards import count_face_down
from solitaire.solver.samples import sample_under
from solitaire.solver.search.budget import Budget, Meter
from solitaire.solver.search.verdicts import Verdict
from solitaire.solver.solving import solve

POINTS = 16  # along a game, at which samples are drawn
MOST_SAMPLES = 40  # at each
FIRST_SECONDS = 0.012  # for a sample; tripled whenever it proves too little


class View(NamedTuple):
    """A position, and how many cards at the bottom of each pile its player had never seen."""

    position: Position
    unseen: tuple[int, ...]

    def after(self, position: Position) -> "View":
        face_down = map(count_face_down, position.piles)
        return View(position, tuple(map(min, self.unseen, face_down)))

    def sample(self, number: int) -> Position:
        """Until another card is seen, one number gives one deal. That keeps a plot steady."""
        return sample_under(self.position, Random(number), self.unseen)


class Chance(NamedTuple):
    made: int  # the number of moves, undos too, that led here
    samples: int  # 1 where every card had been seen
    won: int
    lost: int


def views(opening: Position, moves: Sequence[Move]) -> list[View]:
    """Of the opening, and after each move. A card that an undo turns down has still been seen."""
    path, found = [opening], [View(opening, tuple(map(count_face_down, opening.piles)))]
    for move in moves:
        if move == UNDO:
            path.pop()
        elif move != RESIGN:
            path.append(apply(path[-1], move))
        found.append(found[-1].after(path[-1]))
    return found


def chances(
    game: Sequence[View], verdicts: Sequence[Verdict], seconds: float, also: Sequence[int] = ()
) -> list[Chance]:
    """At points along a game, and `also` after these numbers of moves."""
    blind = sum(any(view.unseen) for view in game)  # these come first, as nothing is forgotten
    evenly = (round(point * (blind - 1) / (POINTS - 1)) for point in range(POINTS))
    points = sorted(made for made in {*evenly, *also} if 0 <= made < blind)
    tallies = dict(zip(points, _tallies([game[made] for made in points], seconds), strict=True))
    for verdict, stretch in groupby(range(blind, len(game)), verdicts.__getitem__):
        ends = list(stretch)
        tallies[ends[0]] = tallies[ends[-1]] = Counter([verdict])
    return [
        Chance(made, tally.total(), tally[Verdict.WINNABLE], tally[Verdict.UNWINNABLE])
        for made, tally in tallies.items()
        if tally
    ]


def _tallies(points: list[View], seconds: float) -> list[Counter[Verdict]]:
    """One sample at each point in turn, so that all have about as many when the time is up."""
    meter, each = Meter(Budget(seconds=seconds)), FIRST_SECONDS
    tallies: list[Counter[Verdict]] = [Counter() for _ in points]
    for number in range(MOST_SAMPLES):
        unknown = 0
        for view, tally in zip(points, tallies, strict=True):
            if meter.seconds_left < each:
                return tallies
            verdict = solve(view.sample(number), Budget(seconds=each)).verdict
            tally[verdict] += 1
            unknown += verdict is Verdict.UNKNOWN
        if unknown > 0.75 * len(points):
            each *= 3
    return tallies
