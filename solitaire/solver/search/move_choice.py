"""How a simulated player chooses its moves in one sample."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

import numpy as np

from solitaire.engine import Position, Variant

from .conversion import Tree, weighing
from .core import lines
from .core.look_ahead import DISCOVERY, PLAYER, look_ahead
from .core.records import NODE
from .dominance import Pruning
from .searches import EMPTY_TABLE, steps_to, with_room
from .weights import weights_for

MOST_IDLE_LINES = 8  # lines in a row that bring no progress, after which a player gives up
MOST_IDLE_DEALS = 150  # the same if deals come between them, as a redeal may never run out
MOST_NODES = 6_000  # that it looks at for one line


class Thinker:
    def __init__(self, variant: Variant) -> None:
        self.tree, self._weights = Tree(variant, Pruning.HASTY), weighing(weights_for(variant))
        self._nodes = np.empty(MOST_NODES, NODE)

    def moves(
        self, sample: Position, skill: Mapping[str, Any], unseen: Sequence[int], rng: Random
    ) -> Iterator[int]:
        """A deal always looks worse, so it is made only when no line looks better than before."""
        player, seen, now = np.zeros(1, PLAYER)[0], EMPTY_TABLE, self.tree.node(sample)
        for name in ("width", "depth", "blur", "wary"):
            player[name] = skill[name]
        stock = sample.variant.piles.get("s")
        player["guessing"] = any(unseen)
        player["blind_stock"] = stock is not None and unseen[stock] > 0
        record = lowest = self._standing(now[0])
        idle = idle_deals = 0
        while idle < MOST_IDLE_LINES and idle_deals < MOST_IDLE_DEALS:
            player["seed"], seen = rng.getrandbits(30), with_room(seen, int(player["entries"]))
            self._nodes[:1] = now
            look_ahead(self.tree.record, self._weights, player, self._nodes, seen)
            best, dealt = int(player["line"]), int(player["deal"])
            gains = best and self._standing(self._nodes[best]) < record
            if not (chosen := best if gains else dealt or best):
                return
            yield from self.tree.spelt_out(now, steps_to(self._nodes, chosen))
            standing = self._standing(now[0])
            record, idle = (standing, 0) if gains or dealt else (record, idle + 1)
            lowest, idle_deals = (standing, 0) if standing < lowest else (lowest, idle_deals + 1)

    def _standing(self, node: Any) -> int:
        hidden, won = lines.look_at(self.tree.record, self._weights, node)
        return -(2**30) if won else int(node["score"]) + DISCOVERY * hidden
