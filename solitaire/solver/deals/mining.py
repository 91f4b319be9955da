"""The miner, which tries random seeds until it finds one that can be won."""

import secrets
from collections.abc import Iterator
from typing import NamedTuple

from solitaire.engine import Move, Position, Variant, deal
from solitaire.solver.search.budget import Budget, Meter
from solitaire.solver.search.verdicts import Verdict
from solitaire.solver.solving import shortened, solve

from .seed_filter import seed_filter

# Giving up early on a deal and trying the next finds more wins than persisting does. But in some
# games few wins come so soon, so now and then a deal that is not plainly lost gets longer.
POSITIONS_PER_CARD = 200
PERSISTENCE = (1, 1, 1, 1, 1, 1, 1, 8)


class Find(NamedTuple):
    seed: str
    line: list[Move]


def mine(variant: Variant, seconds: float, shorten_seconds: float = 0) -> Find | None:
    """A secret seed and its winning line, unless `seconds` pass first."""
    for seed, opening, line in wins(variant, Meter(Budget(seconds=seconds))):
        return Find(seed, shortened(opening, line, Budget(seconds=shorten_seconds)))
    return None


def wins(variant: Variant, meter: Meter) -> Iterator[tuple[str, Position, list[Move]]]:
    """Secret seeds, each with its opening and a winning line, until the time is spent."""
    is_hopeless = seed_filter(variant)
    positions, undecided = POSITIONS_PER_CARD * len(variant.pack), 0
    while (seconds := meter.seconds_left) > 0:
        seed = secrets.token_hex(16)
        if not is_hopeless(seed):
            opening, times = deal(variant, seed), PERSISTENCE[undecided % len(PERSISTENCE)]
            result = solve(opening, Budget(seconds=seconds, positions=times * positions))
            undecided += result.verdict is Verdict.UNKNOWN
            if result.line:
                yield seed, opening, result.line
