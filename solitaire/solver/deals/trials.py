"""Trying a game on random deals: the solver sees every card, and a simulated player does not."""

import secrets
from itertools import islice
from random import Random
from typing import NamedTuple

from solitaire.engine import Move, Position, Variant, deal
from solitaire.solver.players import CAREFUL, Sitting
from solitaire.solver.search.budget import Budget, Meter
from solitaire.solver.search.verdicts import Verdict
from solitaire.solver.solving import shortened, solve

# For each deal. The positions usually run out first, so a faster machine gives the same figures.
POSITIONS_PER_CARD, SOLVING, PLAYING, SHORTENING = 2_500, 0.6, 1, 0.05
MOST_MOVES = 1_000  # after which the simulated player gives up


class Trial(NamedTuple):
    seed: str
    verdict: Verdict
    line: list[Move]  # empty unless it was won
    fair: bool  # the simulated player won it


def try_deals(variant: Variant, most: int, seconds: float) -> tuple[list[Trial], float]:
    """So many secret deals, or as many as can be begun in the time, and the CPU seconds spent."""
    meter, trials = Meter(Budget(seconds=seconds)), list[Trial]()
    while len(trials) < most and meter.seconds_left > 0:
        trials.append(try_deal(variant, secrets.token_hex(16)))
    return trials, meter.seconds


def try_deal(variant: Variant, seed: str) -> Trial:
    opening = deal(variant, seed)
    if opening.won:
        return Trial(seed, Verdict.WINNABLE, [], fair=True)
    found = solve(
        opening, Budget(seconds=SOLVING, positions=POSITIONS_PER_CARD * len(variant.pack))
    )
    played = [] if found.verdict is Verdict.UNWINNABLE else _fair_win(opening)
    if not (wins := [line for line in (found.line, played) if line]):
        return Trial(seed, found.verdict, [], fair=False)
    line = shortened(opening, min(wins, key=len), Budget(seconds=SHORTENING))
    return Trial(seed, Verdict.WINNABLE, line, fair=bool(played))


def _fair_win(opening: Position) -> list[Move]:
    """The moves of the careful player's one game, if it wins."""
    meter, moves = Meter(Budget(seconds=PLAYING)), []
    for move, position in islice(Sitting(opening).game(CAREFUL, Random(0)), MOST_MOVES):
        moves.append(move)
        if position.won:
            return moves
        if meter.seconds_left <= 0:
            break
    return []
