"""Whether a move that lost the game was a mistake, or only unlucky.

The solver sees every card of a sample, so a move that puts a guess off would seem to win them
all. A rival of the move is therefore a whole *plan*: the moves up to the next unseen card, which
are the same in every sample.
"""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum, auto
from math import sqrt
from typing import NamedTuple

from solitaire.engine import Move, Position, apply, replay
from solitaire.solver.search.budget import Budget, Meter
from solitaire.solver.search.verdicts import Result, Verdict
from solitaire.solver.solving import solve

from .chances import View

MOST_DRAWN = 400
ENOUGH = 40  # samples that could be won before the move
RIVALS = 4
CLEARLY = 0.2  # the share of those samples by which a rival must lead
# With fewer samples, such a lead is within two standard deviations, and a mistake could not show.
FEWEST = 20
SEARCH_SHARE = 1 / 30  # of the time, for any one search

Plan = tuple[Move, ...]


class Kind(StrEnum):
    MISTAKE = auto()
    UNLUCKY = auto()
    UNCLEAR = auto()


class Judgement(NamedTuple):
    kind: Kind
    samples: int  # that could be won before the move
    won: int  # of those, after it
    better: Plan | None = None
    better_won: int | None = None


def judge(view: View, played: Move, win: Sequence[Move] | None, seconds: float) -> Judgement:
    """`played` is known to have lost the real deal, which `win` would have won."""
    if not any(view.unseen):
        return Judgement(Kind.MISTAKE, 1, 0, tuple(win[:1]) if win else None, 1)
    trial = _Trial(view, seconds)
    trial.draw(played)
    samples, won = len(trial.kept) + len(trial.missed), len(trial.kept)
    rivals = [plan for plan, _ in Counter(trial.missed.values()).most_common(RIVALS)]
    if win:
        rivals.insert(1, _plan(view, view.position, win))
    for plan in dict.fromkeys(rivals):
        if plan[0] != played and (better_won := trial.clear_lead(plan)):
            return Judgement(Kind.MISTAKE, samples, won, plan, better_won)
    knows_enough = samples >= max(FEWEST, trial.unknown) and trial.meter.seconds_left > 0
    return Judgement(Kind.UNLUCKY if knows_enough else Kind.UNCLEAR, samples, won)


class _Trial:
    """Samples that could be won before a move, by whether it kept the win or missed it."""

    def __init__(self, view: View, seconds: float) -> None:
        self.view, self.seconds = view, seconds
        self.meter = Meter(Budget(seconds=seconds))
        self.kept: list[int] = []
        self.missed: dict[int, Plan] = {}  # each with a plan that wins it
        self.unknown = 0
        self._results: dict[Position, Result] = {}  # with few cards unseen, samples repeat

    def draw(self, played: Move) -> None:
        for number in range(MOST_DRAWN):
            winnable = len(self.kept) + len(self.missed)
            if winnable == ENOUGH or self.meter.seconds_left < self.seconds / 2:
                return
            sample = self.view.sample(number)
            after = self._solve(apply(sample, played))
            before = after if after.line is not None else self._solve(sample)
            if after.line is not None or (before.line and before.line[0] == played):
                self.kept.append(number)
            elif before.line:
                self.missed[number] = _plan(self.view, sample, before.line)
            else:
                self.unknown += before.verdict is Verdict.UNKNOWN

    def clear_lead(self, plan: Plan) -> int | None:
        """How many samples the plan wins, if its lead is large and more than chance would give."""
        samples = len(self.kept) + len(self.missed)

        def leads(gained: int, dropped: int) -> bool:
            return gained - dropped >= max(CLEARLY * samples, 2 * sqrt(gained + dropped), 1)

        if not leads(len(self.missed), 0):
            return None
        gained = sum(own == plan or self._wins(number, plan) for number, own in self.missed.items())
        dropped, kept = 0, iter(self.kept)
        while leads(gained, dropped):
            if (number := next(kept, None)) is None:
                return len(self.kept) + gained - dropped
            dropped += not self._wins(number, plan)
        return None

    def _wins(self, number: int, plan: Plan) -> bool:
        return self._solve(replay(self.view.sample(number), plan)).line is not None

    def _solve(self, position: Position) -> Result:
        if position not in self._results:
            seconds = min(SEARCH_SHARE * self.seconds, self.meter.seconds_left)
            self._results[position] = solve(position, Budget(seconds=seconds))
        return self._results[position]


def _plan(view: View, position: Position, line: Sequence[Move]) -> Plan:
    for made, move in enumerate(line, 1):
        position = apply(position, move)
        if view.after(position).unseen != view.unseen:
            return tuple(line[:made])
    return tuple(line)
