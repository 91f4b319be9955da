"""The steps that lead on from a state: the engine's moves, less those not worth trying.

Turning a waste is not a step of its own, but part of playing the card that it brings up.
"""

from collections.abc import Iterator
from functools import partial

from solitaire.engine import Position, Stock
from solitaire.engine.definition import Clears, Deals

from .dominance import Dominances, Pruning, dominances
from .piles import HomeFacts, PileFacts, fillers, read_home, read_pile, settled, stub
from .relaxation import Relaxation, can_relax
from .state import HOME, REDEALS, STOCK, WASTE, Memo, Moves, State, Step, pack
from .stock_moves import deal_row, draws, fill_and_deal, redeal


class Tree:
    """The states that can follow one position."""

    def __init__(self, position: Position, pruning: Pruning) -> None:
        self.variant = variant = position.variant
        self.start = pack(position)
        self.names = variant.tableau_piles + variant.reserve_piles + variant.cell_piles
        self.width = len(variant.tableau_piles)
        self.cells = range(len(self.names) - variant.definition.cells, len(self.names))
        self._dominances = [dominances(variant, pruning, deal_left=left) for left in (False, True)]
        relaxed = pruning > Pruning.NONE and can_relax(variant)
        self._relaxation = Relaxation(variant, self.start) if relaxed else None
        self._piles = Memo(partial(read_pile, variant))
        self._stubs = Memo(partial(stub, variant))
        self._homes = Memo(partial(read_home, variant))
        self._draws = Memo(partial(draws, variant))
        self._fillers = fillers(variant)
        self._deals_rows = variant.stock is Stock.ROW
        needs_full_piles = (
            self._deals_rows and variant.definition.deals is Deals.WHEN_NO_PILE_IS_EMPTY
        )
        self._fills_to_deal = needs_full_piles and pruning is Pruning.HASTY
        self._can_run_short = (
            needs_full_piles and pruning > Pruning.NONE and not variant.definition.takes_back
        )
        self._clears_runs = variant.definition.clears is not Clears.CARD_BY_CARD
        self._deals_are_free = variant.stock is Stock.WASTE and pruning >= Pruning.KEEPS_A_WIN

    @property
    def entries(self) -> int:
        """How much it remembers, in the units of a memory budget."""
        relaxed = self._relaxation.entries if self._relaxation else 0
        piles = 4 * (len(self._piles) + len(self._homes)) + len(self._stubs) // 2
        return piles + 16 * len(self._draws) + relaxed

    def deal_left(self, state: State) -> bool:
        """Whether a row or a redeal is still to come."""
        return bool(state[REDEALS] or (self._deals_rows and state[STOCK]))

    def key(self, state: State) -> bytes:
        """For a transposition table: the same for states whose differences cannot matter."""
        if state[REDEALS] or (self._deals_rows and state[STOCK]):
            return b"\xff".join(state)
        width, cells = self.width, self.cells
        tableau = state[:width]
        piles = sorted(
            map(self._stubs.__getitem__, tableau) if self._dominances[0].twins else tableau
        )
        piles += state[width:]
        if cells:
            piles[cells.start : cells.stop] = sorted(state[cells.start : cells.stop])
        # If going round the stock comes back to this waste, how far it is turned does not matter.
        if self._deals_are_free and not (
            state[STOCK] and len(state[WASTE]) % self.variant.definition.draw
        ):
            piles[STOCK], piles[WASTE] = state[WASTE] + state[STOCK], b""
        return b"\xff".join(piles)

    def is_dead(self, state: State) -> bool:
        """True only for a state that cannot be won. It costs about as much as `steps`."""
        if self._can_run_short and state[STOCK]:  # with too few cards to fill the piles for a deal
            return sum(map(len, state[:STOCK])) < self.width
        return self._relaxation is not None and self._relaxation.is_dead(state)

    def steps(self, state: State) -> list[Step]:
        home, deal_left = self._homes[state[HOME]], self.deal_left(state)
        facts = list(map(self._piles.__getitem__, state[: self.width]))
        rules = self._dominances[deal_left]
        steps: list[Step] = []
        for card, step in self._home_steps(state, facts, home) if home.after else ():
            if rules.safe_moves and card in home.safe:
                return [step]
            steps.append(step)

        empty = [at for at, pile in enumerate(facts) if not pile.lifts]
        wanted = self._fillers if empty else 0
        for pile in facts:
            wanted |= pile.takes
        if rules.spare_piles:
            del empty[1:]
        steps += self._side_steps(state, facts, home, wanted, empty)
        if self.cells:
            steps += self._cell_steps(state, facts)
        move_left = bool(steps)
        move_left |= self._add_tableau_steps(steps, state, facts, home, wanted, empty, rules)
        if deal_left and self._may_deal(move_left, bool(empty)):
            steps.append((deal_row if state[STOCK] else redeal)(self.variant, state))
        elif deal_left and self._fills_to_deal and state[: self.width].count(b"") > 1:
            steps += fill_and_deal(self.variant, state)
        return steps

    def _home_steps(
        self, state: State, facts: list[PileFacts], home: HomeFacts
    ) -> Iterator[tuple[int, Step]]:
        after = home.after
        for at, name in enumerate(self.names):
            if (pile := state[at]) and (card := pile[-1]) in after:
                new = list(state)
                new[at] = facts[at].lifts[0].rest if at < self.width else pile[:-1]
                new[HOME] = after[card]
                yield card, (tuple(new), ((name, "f", 1),))

    def _add_tableau_steps(
        self,
        steps: list[Step],
        state: State,
        facts: list[PileFacts],
        home: HomeFacts,
        wanted: int,
        empty: list[int],
        rules: Dominances,
    ) -> bool:
        """Add the moves within the tableau, and say whether any must be made before a deal."""
        names, move_left = self.names, False
        for source, pile in enumerate(facts):
            for first, cards, rest, shuttle in pile.lifts if pile.offers & wanted else ():
                if not first & wanted or (
                    shuttle and rules.shuttles and rest[-1] not in home.after
                ):
                    continue
                count = len(cards)
                split = shuttle and rules.splits and count < len(pile.lifts)
                for target in self._targets(facts, first, empty):
                    shift = not state[target] and count == len(state[source])
                    if (
                        target == source
                        or (shift and rules.spare_piles)
                        or (split and not self._is_worth_splitting(state, source, target, cards))
                        or (self.cells and count > self._room(state, target))
                    ):
                        continue
                    move_left |= not (shuttle or shift)
                    new = list(state)
                    new[source], new[target] = rest, state[target] + cards
                    if self._clears_runs:
                        new[target] = settled(self.variant, new[target])
                    moves: Moves = ((names[source], names[target], count),)
                    if shuttle and rules.shuttles:
                        new[source] = self._piles[rest].lifts[0].rest
                        new[HOME] = home.after[rest[-1]]
                        moves += ((names[source], "f", 1),)
                    steps.append((tuple(new), moves))
        return move_left

    def _targets(self, facts: list[PileFacts], card: int, empty: list[int]) -> list[int]:
        targets = [at for at, pile in enumerate(facts) if pile.takes & card]
        return targets + empty if empty and card & self._fillers else targets

    def _room(self, state: State, target: int) -> int:
        free_cells = state[self.cells.start : self.cells.stop].count(b"")
        return (free_cells + 1) << state[: self.width].count(b"") - (not state[target])

    def _is_worth_splitting(self, state: State, source: int, target: int, cards: bytes) -> bool:
        if not state[target]:  # a deal may be waiting for this pile to be filled
            return bool(state[STOCK])
        if state[target][-1] // 13 != cards[0] // 13:
            return False
        old_run, new_run = (len(self._piles[state[at]].lifts) for at in (source, target))
        return new_run + len(cards) > old_run

    def _side_steps(
        self, state: State, facts: list[PileFacts], home: HomeFacts, wanted: int, empty: list[int]
    ) -> Iterator[Step]:
        """The moves of cards from outside the tableau that `_home_steps` has not made."""
        for name, card, without, deals in self._side_cards(state, home, wanted):
            if name == "w" and card in home.after:
                yield (*without[:HOME], home.after[card]), (*deals, (name, "f", 1))
            targets = self._targets(facts, 1 << card, empty)
            if name[0] in "wr":
                targets += [at for at in self.cells if not state[at]][:1]
            for target in targets:
                new = without.copy()
                new[target] = settled(self.variant, state[target] + bytes([card]))
                yield tuple(new), (*deals, (name, self.names[target], 1))

    def _side_cards(
        self, state: State, home: HomeFacts, wanted: int
    ) -> Iterator[tuple[str, int, list[bytes], Moves]]:
        """For each card outside the tableau: its pile, itself, the state without it, any deals."""
        cells = self.cells
        for at in range(self.width, len(self.names)):
            if (pile := state[at]) and (wanted >> pile[-1] & 1 or (cells and at not in cells)):
                without = list(state)
                without[at] = pile[:-1]
                yield self.names[at], pile[-1], without, ()
        if not self._deals_rows and (state[STOCK] or state[WASTE]):
            for card, stock, waste, deals in self._draws[state[STOCK], state[WASTE]]:
                if wanted >> card & 1 or card in home.after or cells:
                    yield "w", card, [*state[:STOCK], stock, waste, *state[REDEALS:]], deals
        for name, card, foundations in home.returns:
            if wanted >> card & 1:
                yield name, card, [*state[:HOME], foundations], ()

    def _cell_steps(self, state: State, facts: list[PileFacts]) -> Iterator[Step]:
        cell = next((at for at in self.cells if not state[at]), None)
        for source, pile in enumerate(facts):
            if pile.lifts and cell is not None:
                new = list(state)
                _, new[cell], new[source], _ = pile.lifts[0]
                yield tuple(new), ((self.names[source], self.names[cell], 1),)

    def _may_deal(self, move_left: bool, empty_pile: bool) -> bool:
        if self.variant.definition.deals is Deals.WHEN_NO_MOVE_IS_LEFT:
            return not move_left
        return not (self.variant.definition.deals is Deals.WHEN_NO_PILE_IS_EMPTY and empty_pile)
