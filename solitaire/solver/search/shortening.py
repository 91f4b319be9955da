"""Shortening a winning line, with beams that set out from points along it."""

from collections import defaultdict
from contextlib import suppress
from itertools import count

from solitaire.engine import Move, Position, Stock
from solitaire.engine.definition import Clears

from .beam import Beam
from .budget import Budget, Meter, OutOfBudget, no_garbage_collection
from .dominance import Pruning
from .heuristic import Heuristic
from .known_win import KnownWin
from .state import REDEALS, STOCK, Node, State, is_won, root
from .tree import Tree
from .verdicts import Result, Verdict, proven
from .weights import shortening_weights, varied

STARTS = (0, 0.15, 0.35, 0.6)  # how far along the line the beams of one width set out
WIDTHS = [4 << doublings for doublings in range(13)]
PROOF_WIDTH = 5  # times the beams' width: the search for a shortest line gives up beyond this


def shorten(position: Position, line: list[Move], budget: Budget) -> Result:
    """The shortest win that can be made of this one within the budget."""
    win, meter, shortest = KnownWin(position, proven(position, line)), Meter(budget), not line
    hasty = Tree(position, Pruning.HASTY)
    weights, attempts = shortening_weights(position.variant), count()
    heuristic = Heuristic(position.variant, weights)
    with no_garbage_collection(), suppress(OutOfBudget):
        for width in WIDTHS:
            for share in STARTS:
                made = int(share * len(win.line))
                start = (win.states[made], tuple(win.line[:made]), None, made)
                other = Heuristic(position.variant, varied(weights, next(attempts)))
                _ShortCuts(win, hasty, other, meter, width).run(start)
            _ShortCuts(win, hasty, heuristic, meter, width).run(root(win.states[0]))
            proof = _ShortCuts(win, win.tree, heuristic, meter, PROOF_WIDTH * width)
            if shortest := proof.try_everything():
                break
    return Result(Verdict.WINNABLE, proven(position, win.line), shortest, meter.positions)


def shortened(position: Position, line: list[Move], budget: Budget) -> list[Move]:
    """Only the line of `shorten`."""
    return shorten(position, line, budget).line or []


class _ShortCuts(Beam):
    """A beam that shortens the known win whenever it reaches one of its states, or wins, sooner."""

    def __init__(
        self, win: KnownWin, tree: Tree, heuristic: Heuristic, meter: Meter, width: int
    ) -> None:
        super().__init__(tree, heuristic, meter, width)
        self._win = win
        variant = tree.variant
        self._card_by_card = variant.definition.clears is Clears.CARD_BY_CARD
        self._cards_a_deal = (
            len(variant.tableau_piles) if variant.stock is Stock.ROW else variant.definition.draw
        )

    def try_everything(self) -> bool:
        """Search breadth first. True if nothing was left out, so that no win is shorter."""
        by_moves = defaultdict(list, {0: [root(self._win.states[0])]})
        while by_moves:
            layer = [n for n in by_moves.pop(min(by_moves)) if not self.tree.is_dead(n[0])]
            if len(layer) > self.width:
                return False
            for node in self.children(layer):
                by_moves[node[3]].append(node)
        return True

    def children(self, nodes: list[Node]) -> list[Node]:
        """The next nodes that were not reached as quickly before, and could still win sooner."""
        win, fewest = self._win, self.fewest_moves
        cached = self.tree.entries + self.heuristic.entries + win.tree.entries
        children: list[Node] = []
        for node in nodes:
            self.meter.spend(len(fewest) + cached)
            for state, moves in self.tree.steps(node[0]):
                key, made = win.tree.key(state), node[3] + len(moves)
                if key in fewest and fewest[key] <= made:
                    continue
                fewest[key] = made
                child = (state, moves, node, made)
                left = 0 if is_won(state) else win.moves_left.get(key)
                if left is not None and made + left < len(win.line):
                    win.follow(win.through(child))
                if made + self._moves_needed(state) < len(win.line):
                    children.append(child)
        return children

    def _moves_needed(self, state: State) -> int:
        deals = -(-len(state[STOCK]) // self._cards_a_deal)
        return deals + sum(map(len, state[:REDEALS])) if self._card_by_card else deals or 1
