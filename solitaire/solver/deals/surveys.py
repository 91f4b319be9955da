"""An estimate of the share of a game's deals that can be won."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import sqrt
from typing import NamedTuple

from solitaire.engine import Variant, deal
from solitaire.solver.search.budget import Budget
from solitaire.solver.search.verdicts import Verdict
from solitaire.solver.solving import solve

from .seed_filter import seed_filter

Z = 1.96  # 95% confidence


class Survey(NamedTuple):
    deals: int
    won: int
    lost: int
    unknown: int
    low: float  # the lower confidence bound, were every unknown deal lost
    high: float  # the upper one, were they all won

    @classmethod
    def of(cls, won: int, lost: int, unknown: int) -> "Survey":
        deals = won + lost + unknown
        low, high = _wilson(won, deals)[0], _wilson(won + unknown, deals)[1]
        return cls(deals, won, lost, unknown, low, high)


def verdicts(variant: Variant, seeds: Iterable[int], budget: Budget) -> Iterator[Verdict]:
    """The verdict on each seed's deal. Each search has the whole budget."""
    is_hopeless = seed_filter(variant)
    for seed in map(str, seeds):
        yield (
            Verdict.UNWINNABLE if is_hopeless(seed) else solve(deal(variant, seed), budget).verdict
        )


def tally(found: Iterable[Verdict]) -> Survey:
    counts = Counter(found)
    return Survey.of(counts[Verdict.WINNABLE], counts[Verdict.UNWINNABLE], counts[Verdict.UNKNOWN])


def _wilson(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's interval, which is accurate even for shares near 0 and 1."""
    centre = hits + Z**2 / 2
    spread = Z * sqrt(hits * (trials - hits) / trials + Z**2 / 4)
    scale = trials + Z**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
