"""Making a winning line shorter, by beam searches that look for a quicker way along it."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from solitaire.engine import Clears, Move, Position

from .budget import Budget, Meter
from .route import Route
from .scoring import OUTLINE_BITS, Scorer
from .solving import Result, Verdict, no_garbage_collection, proven
from .state import REDEALS, Node, State, is_won
from .tree import Pruning, Tree

STARTS = 6  # how many places along the line a beam of each width sets out from
WIDEST = 20_000


def shorten(position: Position, line: list[Move], budget: Budget) -> Result:
    """The shortest win that can be made of this one within the budget."""
    meter = Meter(budget)
    route, shortest = Route(position, proven(position, line)), not line
    width = 2
    with no_garbage_collection():
        while not (shortest or meter.spent or width > WIDEST):
            scorer, hasty = Scorer(position.variant), Tree(position.variant, Pruning.HASTY)
            for part in range(STARTS):
                beam = _Beam(route, hasty, scorer, meter)
                if better := beam.run(len(route.line) * part // STARTS, width):
                    route = Route(position, better)
            # A beam that leaves nothing out is a proof.
            beam = _Beam(route, route.tree, scorer, meter)
            if better := beam.run(0, 20 * width, whole=True):
                route = Route(position, better)
            shortest = not beam.left_any_out
            width *= 2
    return Result(Verdict.WINNABLE, proven(position, route.line), shortest, meter.positions)


class _Beam:
    def __init__(self, route: Route, tree: Tree, scorer: Scorer, meter: Meter) -> None:
        self.left_any_out = False
        self._route, self._tree, self._scorer, self._meter = route, tree, scorer, meter
        self._layers: defaultdict[int, dict[bytes, Node]] = defaultdict(dict)  # by moves made
        self._fewest: dict[bytes, int] = {}
        self._best: Node | None = None
        self._to_beat = len(route.line)
        self._card_by_card = tree.variant.clears is Clears.CARD_BY_CARD

    def run(self, start: int, width: int, *, whole: bool = False) -> list[Move] | None:
        """A shorter line with the same first `start` moves. `whole` stops rather than choose."""
        route = self._route
        root = (route.states[start], tuple(route.line[:start]), None)
        self._add(start, [root[:2]], None, made_before=0)
        while self._layers and not (whole and self.left_any_out):
            made = min(self._layers)
            nodes = [n for key, n in self._layers.pop(made).items() if self._fewest[key] == made]
            if len(nodes) > width:
                self.left_any_out = True
                nodes = [] if whole else self._best_of(nodes, width)
            entries = self._tree.entries + self._scorer.entries
            for node in nodes:
                if not self._meter.allows(len(self._fewest) + entries):
                    self.left_any_out = True
                    self._layers.clear()
                    break
                self._add(made, self._tree.steps(node[0]), node, made)
        return route.through(self._best) if self._best else None

    def _add(self, _, steps, parent: Node | None, made_before: int) -> None:
        key_of, moves_left, fewest = self._route.tree.key, self._route.moves_left, self._fewest
        for state, moves in steps:
            key, made = key_of(state), made_before + len(moves)
            if fewest.get(key, made + 1) <= made:
                continue
            fewest[key] = made
            node = (state, moves, parent)
            left = 0 if is_won(state) else moves_left.get(key)
            if left is not None and made + left < self._to_beat:
                self._best, self._to_beat = node, made + left
            if made + self._moves_needed(state) < self._to_beat:
                self._layers[made][key] = node

    def _moves_needed(self, state: State) -> int:
        return sum(map(len, state[:REDEALS])) if self._card_by_card else 1

    def _best_of(self, nodes: list[Node], width: int) -> list[Node]:
        rate, repeat = self._scorer.rate, self._scorer.weights.repeat
        met: Counter[int] = Counter()
        scores = []
        for rating, at in sorted((rate(node[0]), at) for at, node in enumerate(nodes)):
            score, outline = divmod(rating, 1 << OUTLINE_BITS)
            scores.append((score + repeat * met[outline], at))
            met[outline] += 1
        return [nodes[at] for _, at in sorted(scores)[:width]]
