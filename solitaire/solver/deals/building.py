"""Winnable deals of the games in which hardly any shuffle can be won.

The win comes first, and the deal is made to fit it. A shuffled deal is played at random, and
whenever no move is left it is *mended*: two cards that no move has yet touched change places, so
that there is a move. Every earlier move is still legal, and most cards stay as they were shuffled.
"""

from contextlib import suppress
from itertools import chain, count, pairwise
from random import Random
from typing import NamedTuple

from solitaire.engine import IllegalMove, Move, Position, Variant, deal, replay
from solitaire.engine.definition import Builds, Lifts
from solitaire.solver.search.dominance import Pruning
from solitaire.solver.search.piles import takes
from solitaire.solver.search.scope import lifts_of
from solitaire.solver.search.state import CODES, DOWN, HOME, NO_BASE, State, Step, is_won, pack
from solitaire.solver.search.tree import Tree

from .shipped import winnable_share

RARE = 0.01  # the share of deals that can be won, below which a game's deals are built
ATTEMPTS = 6  # the one with the fewest mends is kept, as the nearest to a shuffle
SWAPS = 100  # tried for one mend

_CARDS = {code: card for card, code in CODES.items()}


class Built(NamedTuple):
    opening: Position
    line: list[Move]
    mends: int


def is_rare(variant: Variant) -> bool:
    """Whether its deals are better built than mined, and its rules allow that."""
    survey = winnable_share(variant.id)
    return (
        survey is not None
        and 0 < survey.won < RARE * survey.deals
        and variant.definition.builds is Builds.IN_SUIT
        and lifts_of(variant) in (Lifts.ONE_CARD, Lifts.GROUP)
        and sum(variant.definition.tableau) == len(set(variant.pack))
        and not (variant.definition.cells or variant.redeals or variant.definition.takes_back)
    )


def build(variant: Variant, rng: Random) -> Built:
    """A deal of a rare game, with a line that the engine has played to a win."""
    built: list[Built] = []
    for attempt in count(1):
        if each := _Attempt(deal(variant, rng.randbytes(16).hex()), rng).finish():
            built.append(each)
        if built and attempt >= ATTEMPTS:
            break
    return min(built, key=lambda each: each.mends)


class _Attempt:
    def __init__(self, shuffled: Position, rng: Random) -> None:
        self._variant, self._rng = shuffled.variant, rng
        self._tree = Tree(shuffled, Pruning.HASTY)
        self._opening = self._state = pack(shuffled)
        self._one_by_one = lifts_of(self._variant) is Lifts.ONE_CARD
        # Where groups move, mending the first top cards would leave a telling number of moves.
        self._touched = set() if self._one_by_one else {pile[-1] for pile in self._piles}
        self._line: list[Move] = []
        self._mends = 0

    @property
    def _piles(self) -> State:
        return self._state[: self._tree.width]

    def finish(self) -> Built | None:
        while not is_won(self._state):
            steps = self._steps(self._state) or self._mend()
            if not steps or len(self._line) > 2 * len(self._variant.pack):
                return None
            self._take(self._rng.choice(steps))
        piles = zip(self._variant.tableau_piles, self._opening, strict=False)
        layout = {name: [_CARDS[code] for code in pile] for name, pile in piles}
        opening = Position.of(self._variant, layout)
        with suppress(IllegalMove):  # a mend may have made a run whole before its time
            if replay(opening, self._line).won:
                return Built(opening, self._line, self._mends)
        return None

    def _take(self, step: Step) -> None:
        after, ((source, target, cards),) = step
        piles = dict(zip(self._variant.tableau_piles, self._piles, strict=True))
        self._touched.update([piles[source][-cards], *piles.get(target, b"")[-1:]])
        self._line.append(Move(source, target, cards))
        self._state = after

    def _mend(self) -> list[Step]:
        """Swap two untouched cards so that there are steps, and give those."""
        in_reach = chain(*(pile[-1:] if self._one_by_one else pile for pile in self._piles))
        shown = [card for card in in_reach if card < DOWN and card not in self._touched]
        others = [code % DOWN for code in chain(*self._piles) if code not in self._touched]
        for _ in range(SWAPS if shown else 0):
            cards = self._rng.choice(shown), self._rng.choice(others)
            if steps := self._steps(state := self._swapped(self._state, *cards)):
                opening = self._swapped(self._opening, *cards)
                if self._pairs(opening) <= max(1, self._pairs(self._opening)):
                    self._state, self._opening = state, opening
                    self._mends += 1
                    return steps
        return []

    def _pairs(self, state: State) -> int:
        """Cards that already lie on one that they build on. Several would give a deal away."""
        builds = takes(self._variant)
        pairs = chain(*map(pairwise, state[: self._tree.width]))
        return sum(builds[under % DOWN] >> card % DOWN & 1 for under, card in pairs)

    def _swapped(self, state: State, one: int, other: int) -> State:
        codes = [one, other, other + DOWN, one + DOWN]
        swap = bytes.maketrans(bytes(codes), bytes([other, one, one + DOWN, other + DOWN]))
        width = self._tree.width
        return (*(pile.translate(swap) for pile in state[:width]), *state[width:])

    def _steps(self, state: State) -> list[Step]:
        return [step for step in self._tree.steps(state) if not self._is_rash(step)]

    def _is_rash(self, step: Step) -> bool:
        """Whether a card that can never move again is put above one that must go home first."""
        after, ((_, target, _),) = step
        if target == "f" or not self._one_by_one:
            return False
        base, (*beneath, card) = after[HOME][-1], after[self._variant.piles[target]]
        kin = (under % DOWN for under in beneath if under % DOWN // 13 == card // 13)
        return base == NO_BASE or any((under - base) % 13 < (card - base) % 13 for under in kin)
