"""A known win, which a search can join wherever it meets one of its states."""

from itertools import accumulate

from solitaire.engine import Move, Position, apply

from .dominance import Pruning
from .state import Node, State, is_won, line_to, pack
from .tree import Tree


class KnownWin:
    def __init__(self, start: Position, line: list[Move]) -> None:
        self._start = start
        self.tree = Tree(start, Pruning.KEEPS_SHORTEST)
        self.follow(line)

    def follow(self, line: list[Move]) -> None:
        self.line = line
        self.states = [pack(position) for position in accumulate(line, apply, initial=self._start)]
        # If the line passes through a state twice, the later visit is the one that counts.
        self.moves_left = {self.tree.key(s): len(line) - at for at, s in enumerate(self.states)}

    def through(self, node: Node) -> list[Move]:
        """The moves to a node that is won or on this line, and from there to the win."""
        state = node[0]
        if is_won(state):
            return line_to(node)
        at = len(self.line) - self.moves_left[self.tree.key(state)]
        names = self._renaming(self.states[at], state)
        rest = (
            Move(names.get(source, source), names.get(target, target), cards)
            for source, target, cards in self.line[at:]
        )
        return [*line_to(node), *rest]

    def _renaming(self, ours: State, theirs: State) -> dict[str, str]:
        """Their name for each of our piles: equal states may order piles and cells differently."""
        tree = self.tree
        names: dict[str, str] = {}
        for places in (range(tree.width), tree.cells):
            in_order = (sorted(places, key=state.__getitem__) for state in (ours, theirs))
            names |= {tree.names[a]: tree.names[b] for a, b in zip(*in_order, strict=True)}
        return names
