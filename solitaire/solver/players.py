"""Simulated fair players, which never see a face-down card and never undo.

A player is shown only a sample of the position. It looks some moves ahead in that, plays the line
that looks best, and is shown another sample as soon as it has turned a card up.
"""

from collections.abc import Iterator
from itertools import islice
from operator import itemgetter
from random import Random
from typing import NamedTuple, TypeAlias

from solitaire.engine import DEAL, Move, Position, Stock, apply
from solitaire.engine.cards import count_face_down

from .samples import sample_under
from .search.dominance import Pruning
from .search.heuristic import Heuristic
from .search.state import DOWN, Memo, Node, State, is_won, line_to, pack, root
from .search.tree import Tree

# While cards are face down, a player turns one up if it can, and spends as few moves on that as
# it can: each is a choice made before the card is known. Both are in the heuristic's units.
DISCOVERY, TOLL = 2000, 150
MOST_IDLE_LINES = 8  # lines in a row that bring no progress, after which a player gives up

Choice: TypeAlias = tuple[float, Node]  # how it looks, lower being better, and the line


class Skill(NamedTuple):
    name: str
    width: int  # lines that it keeps in mind at once
    depth: int  # moves that it looks ahead
    blur: int  # the most by which it misjudges a position, in the heuristic's units
    wary: bool = False  # with every card in sight, it notices one that could never be freed


CARELESS = Skill("careless", width=1, depth=1, blur=150)
STEADY = Skill("steady", width=2, depth=3, blur=80)
CAREFUL = Skill("careful", width=5, depth=6, blur=40)
MASTER = Skill("master", width=24, depth=12, blur=40, wary=True)


class Sitting:
    """One deal, for fair players to play again and again. None learns from another's game."""

    def __init__(self, opening: Position) -> None:
        self._opening = opening
        self._tree = Tree(sample_under(opening, Random(0), _unseen(opening)), Pruning.HASTY)
        self._heuristic = Heuristic(opening.variant)

    def game(self, skill: Skill, rng: Random) -> Iterator[tuple[Move, Position]]:
        """Each move of one game, with the position after it."""
        position = self._opening
        while position.variant.stock is Stock.WASTE and position["s"]:  # looking costs nothing
            yield DEAL, (position := apply(position, DEAL))
        while not position.won:
            unseen = _unseen(position)
            player = _Player(self._tree, self._heuristic, skill, rng, guessing=any(unseen))
            for move in player.moves(pack(sample_under(position, rng, unseen))):
                yield move, (position := apply(position, move))
                if position.won or _unseen(position) != unseen:
                    break
            else:
                return

    def end(self, skill: Skill, rng: Random) -> Position:
        """The position in which one game is won or given up."""
        return [self._opening, *(position for _, position in self.game(skill, rng))][-1]


def _unseen(position: Position) -> list[int]:
    """For each pile, how many of its cards a player who has been through the waste has not seen."""
    counts = list(map(count_face_down, position.piles))
    if position.variant.stock is Stock.WASTE:
        counts[position.variant.piles["s"]] = 0
    return counts


class _Player:
    """Plays on from one sample."""

    def __init__(
        self, tree: Tree, heuristic: Heuristic, skill: Skill, rng: Random, *, guessing: bool
    ) -> None:
        self._tree, self._score, self._skill, self._rng = tree, heuristic.score, skill, rng
        self._guessing = guessing
        self._face_down = Memo[bytes, int](lambda pile: sum(code >= DOWN for code in pile))
        self._visited: set[bytes] = set()

    def moves(self, state: State) -> Iterator[Move]:
        """A deal always looks worse, so it is made only when no line looks better than before."""
        record, idle = self._standing(state), 0
        while idle < MOST_IDLE_LINES and not is_won(state):
            self._visited.add(self._tree.key(state))
            best, dealt = self._look_ahead(state)
            gains = best is not None and self._standing(best[0]) < record
            if not (node := best if gains else dealt or best):
                return
            yield from line_to(node)
            state = node[0]
            record, idle = (self._standing(state), 0) if gains or dealt else (record, idle + 1)

    def _look_ahead(self, start: State) -> tuple[Node | None, Node | None]:
        """The best line without a deal, and the best that ends with one."""
        seen, layer, hidden = set(self._visited), [root(start)], self._hidden(start)
        lines: list[Choice] = []
        deals: list[Choice] = []
        for depth in range(self._skill.depth):
            toll = depth * (TOLL if hidden else 1)
            open_lines = []
            for node in self._children(layer, seen):
                state, moves, parent, _ = node
                error = self._skill.blur * self._rng.random()
                if not moves[-1][1]:  # what an unseen stock will bring cannot be judged
                    judged = parent[0] if self._guessing else state
                    deals.append((self._score(judged) + error + toll, node))
                elif hidden and self._hidden(state) < hidden:  # nor what follows an unseen card
                    lines.append((self._score(state) + error + toll - DISCOVERY, node))
                else:
                    open_lines.append((self._score(state) + error + toll, node))
            kept = self._kept(open_lines)
            lines += kept[:1]
            layer = [node for _, node in kept]
        return _best(lines), _best(deals)

    def _children(self, layer: list[Node], seen: set[bytes]) -> Iterator[Node]:
        for node in layer:
            for state, moves in self._tree.steps(node[0]):
                if (key := self._tree.key(state)) not in seen:
                    seen.add(key)
                    yield state, moves, node, node[3] + len(moves)

    def _kept(self, choices: list[Choice]) -> list[Choice]:
        wary = self._skill.wary and not self._guessing
        ranked = sorted(choices, key=itemgetter(0))
        alive = (each for each in ranked if not (wary and self._tree.is_dead(each[1][0])))
        return list(islice(alive, self._skill.width))

    def _standing(self, state: State) -> int:
        return self._score(state) + DISCOVERY * self._hidden(state)

    def _hidden(self, state: State) -> int:
        return sum(map(self._face_down.__getitem__, state[: self._tree.width]))


def _best(choices: list[Choice]) -> Node | None:
    return min(choices, key=itemgetter(0))[1] if choices else None
