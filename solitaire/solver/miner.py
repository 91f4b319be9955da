"""The miner, which tries random seeds until it finds one that can be won."""

import secrets
from collections.abc import Iterator
from typing import NamedTuple

from solitaire.engine import Move, Position, Variant, deal

from .budget import Budget, Meter
from .cuts import Pruning
from .scorer import Scorer
from .shortcuts import shorten
from .sieve import sieve_for
from .state import is_won
from .tree import Tree
from .verdicts import solve

# Giving up early on a deal and trying the next finds more wins than persisting does.
POSITIONS_PER_CARD = 150
GREEDY_MOVES = 1000


class Find(NamedTuple):
    seed: str
    line: list[Move]
    shortest: bool


def mine(
    variant: Variant, seconds: float, shorten_seconds: float = 0, *, hard: bool = False
) -> Find | None:
    """A secret seed and its winning line, unless `seconds` pass first.

    With `hard`, a deal that a greedy player wins is taken only if no other turns up.
    """
    found = None
    for seed, opening, line in wins(variant, Meter(Budget(seconds=seconds))):
        found = seed, opening, line
        if not (hard and greedy_player_wins(opening)):
            break
    if found is None:
        return None
    seed, opening, line = found
    result = shorten(opening, line, Budget(seconds=shorten_seconds))
    return Find(seed, result.line or line, result.shortest)


def greedy_player_wins(position: Position) -> bool:
    """Whether always making the best-looking new move, and never undoing one, wins."""
    tree, scorer = Tree(position, Pruning.HASTY), Scorer(position.variant)
    state = tree.start
    seen = set()
    for _ in range(GREEDY_MOVES):
        seen.add(tree.key(state))
        choices = [after for after, _ in tree.steps(state) if tree.key(after) not in seen]
        if is_won(state) or not choices:
            break
        state = min(choices, key=scorer.score)
    return is_won(state)


def wins(variant: Variant, meter: Meter) -> Iterator[tuple[str, Position, list[Move]]]:
    """Secret seeds, each with its opening and a winning line, until the time is spent."""
    is_hopeless = sieve_for(variant)
    positions = POSITIONS_PER_CARD * len(variant.pack)
    while (seconds := meter.seconds_left) > 0:
        seed = secrets.token_hex(16)
        if not is_hopeless(seed):
            opening = deal(variant, seed)
            if line := solve(opening, Budget(seconds=seconds, positions=positions)).line:
                yield seed, opening, line
