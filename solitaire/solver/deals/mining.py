"""The miner, which tries random seeds until it finds one that can be won."""

import secrets
from collections.abc import Iterator
from typing import NamedTuple

from solitaire.engine import Move, Position, Variant, deal
from solitaire.solver.search.budget import Budget, Meter
from solitaire.solver.search.dominance import Pruning
from solitaire.solver.search.heuristic import Heuristic
from solitaire.solver.search.shortening import shortened
from solitaire.solver.search.state import is_won
from solitaire.solver.search.tree import Tree
from solitaire.solver.solving import solve

from .seed_filter import seed_filter

# Giving up early on a deal and trying the next finds more wins than persisting does.
POSITIONS_PER_CARD = 150
GREEDY_MOVES = 1000


class Find(NamedTuple):
    seed: str
    line: list[Move]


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
    return Find(seed, shortened(opening, line, Budget(seconds=shorten_seconds)))


def greedy_player_wins(position: Position) -> bool:
    """Whether always making the best-looking new move, and never undoing one, wins."""
    tree, heuristic = Tree(position, Pruning.HASTY), Heuristic(position.variant)
    state = tree.start
    seen = set()
    for _ in range(GREEDY_MOVES):
        seen.add(tree.key(state))
        choices = [after for after, _ in tree.steps(state) if tree.key(after) not in seen]
        if is_won(state) or not choices:
            break
        state = min(choices, key=heuristic.score)
    return is_won(state)


def wins(variant: Variant, meter: Meter) -> Iterator[tuple[str, Position, list[Move]]]:
    """Secret seeds, each with its opening and a winning line, until the time is spent."""
    is_hopeless = seed_filter(variant)
    positions = POSITIONS_PER_CARD * len(variant.pack)
    while (seconds := meter.seconds_left) > 0:
        seed = secrets.token_hex(16)
        if not is_hopeless(seed):
            opening = deal(variant, seed)
            if line := solve(opening, Budget(seconds=seconds, positions=positions)).line:
                yield seed, opening, line
