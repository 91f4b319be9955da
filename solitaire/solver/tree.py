"""The steps that lead on from a state: the engine's moves, less those not worth trying."""

from collections.abc import Iterator
from enum import IntEnum, auto
from functools import partial

from solitaire.engine import DEAL, REDEAL, Clears, Deals, Lifts, Stock, Variant

from .piles import (
    HomeFacts,
    Lift,
    PileFacts,
    fillers,
    read_home,
    read_pile,
    read_talon,
    settled,
    takes,
)
from .state import DOWN, FACE_UP, HOME, REDEALS, STOCK, WASTE, Memo, Moves, State, Step
from .tangle import Tangles, can_tangle


class Pruning(IntEnum):
    """Each level leaves out more than the one before."""

    NONE = auto()
    KEEPS_SHORTEST = auto()  # some shortest win remains
    KEEPS_A_WIN = auto()  # some win remains, so finding none is a proof
    HASTY = auto()  # may lose every win


class Tree:
    def __init__(self, variant: Variant, pruning: Pruning) -> None:
        self.variant, self.pruning = variant, pruning
        self.names = variant.tableau_piles + variant.reserve_piles + variant.cell_piles
        self.width = len(variant.tableau)
        self.cells = range(len(self.names) - variant.cells, len(self.names))
        self._piles = Memo(partial(read_pile, variant))
        self._homes = Memo(partial(read_home, variant))
        self._talons = Memo(partial(read_talon, variant))
        self._takes, self._fillers = takes(variant), fillers(variant)
        self._deals_rows = variant.stock is Stock.ROW
        self._clears_runs = variant.clears is not Clears.CARD_BY_CARD
        self._skips_turns = variant.stock is Stock.WASTE and pruning >= Pruning.KEEPS_A_WIN
        self._forces = pruning > Pruning.NONE
        self._tangles = Tangles(variant) if self._forces and can_tangle(variant) else None
        self.cut_corners = False  # whether haste has left out a step that a proof would need
        self._hasty = pruning is Pruning.HASTY
        self._waits_for_full_piles = variant.deals is Deals.WHEN_NO_PILE_IS_EMPTY
        # Where any run moves freely, two cards that take the same cards are as good as each other.
        plain_runs = variant.lifts is Lifts.RUN and not (
            variant.wraps or variant.builds_up_too or self._clears_runs
        )
        self._skips_shuttles_early = plain_runs and self._hasty
        self._skips_shuttles = self._skips_shuttles_early or (
            plain_runs and pruning is Pruning.KEEPS_A_WIN and not variant.cells
        )

    @property
    def entries(self) -> int:
        """How much it remembers, in the units of a memory budget."""
        return 3 * len(self._piles) + 2 * len(self._homes) + 10 * len(self._talons)

    def key(self, state: State) -> bytes:
        """The same for states that differ only in ways that cannot matter."""
        if state[REDEALS] or (self._deals_rows and state[STOCK]):
            return b"\xff".join(state)
        width, cells = self.width, self.cells
        piles = sorted(state[:width])
        piles += state[width:]
        if cells:
            piles[cells.start : cells.stop] = sorted(state[cells.start : cells.stop])
        if self._skips_turns and not (state[STOCK] and len(state[WASTE]) % self.variant.draw):
            piles[STOCK], piles[WASTE] = state[WASTE] + state[STOCK], b""
        return b"\xff".join(piles)

    def steps(self, state: State) -> list[Step]:
        home = self._homes[state[HOME]]
        facts = list(map(self._piles.__getitem__, state[: self.width]))
        turn_left = bool(state[REDEALS] or (self._deals_rows and state[STOCK]))
        steps: list[Step] = []
        if home.after and (forced := self._send_home(state, facts, home, steps)):
            return [forced]
        if self._tangles and self._tangles.is_dead(state):
            return []

        wanted = 0
        for pile in facts:
            wanted |= pile.takes
        empty = []
        if not all(state[: self.width]):
            wanted |= self._fillers
            empty = [at for at in range(self.width) if not state[at]]
            if self._hasty or not turn_left:
                self.cut_corners |= turn_left
                del empty[1:]

        self._play_loose_cards(state, facts, home, wanted, empty, steps)
        if self.cells:
            self._fill_a_cell(state, facts, steps)
        move_left = bool(steps)
        move_left |= self._move_lifts(state, facts, home, wanted, empty, turn_left, steps)
        if turn_left and self._may_turn(move_left, bool(empty)):
            steps.append(self._deal(state) if state[STOCK] else self._redeal(state))
        return steps

    def _send_home(
        self, state: State, facts: list[PileFacts], home: HomeFacts, steps: list[Step]
    ) -> Step | None:
        """Add the moves to a foundation, or return one that is as good as any move can be."""
        after = home.after
        for at, name in enumerate(self.names):
            if (pile := state[at]) and (card := pile[-1]) in after:
                new = list(state)
                new[at] = facts[at].lifts[0].rest if at < self.width else pile[:-1]
                new[HOME] = after[card]
                step = (tuple(new), ((name, "f", 1),))
                if card in home.safe and self._may_force(state):
                    return step
                steps.append(step)
        return None

    def _may_force(self, state: State) -> bool:
        # One card fewer changes a whole redeal, and an emptied pile can hold up a deal.
        return self._forces and not (
            state[REDEALS] or (self._waits_for_full_piles and state[STOCK])
        )

    def _move_lifts(
        self,
        state: State,
        facts: list[PileFacts],
        home: HomeFacts,
        wanted: int,
        empty: list[int],
        turn_left: bool,
        steps: list[Step],
    ) -> bool:
        """Add the moves within the tableau, and say whether any of them holds up a deal."""
        names, move_left = self.names, False
        skips_shuttles = self._skips_shuttles_early if turn_left else self._skips_shuttles
        for source, pile in enumerate(facts):
            if not pile.offers & wanted:
                continue
            for lift in pile.lifts:
                first, cards, rest, shuttle = lift
                if not first & wanted:
                    continue
                if shuttle and skips_shuttles and rest[-1] not in home.after:
                    self.cut_corners |= turn_left or bool(self.cells)
                    continue
                for target in self._targets(facts, first, empty):
                    if target == source or self._is_left_out(state, lift, source, target):
                        continue
                    if not shuttle and (state[target] or len(cards) < len(state[source])):
                        move_left = True
                    new = list(state)
                    new[source], new[target] = rest, state[target] + cards
                    if self._clears_runs:
                        new[target] = settled(self.variant, new[target])
                    steps.append((tuple(new), ((names[source], names[target], len(cards)),)))
        return move_left

    def _targets(self, facts: list[PileFacts], card: int, empty: list[int]) -> list[int]:
        targets = [at for at, pile in enumerate(facts) if pile.takes & card]
        return targets + empty if empty and card & self._fillers else targets

    def _is_left_out(self, state: State, lift: Lift, source: int, target: int) -> bool:
        count = len(lift.cards)
        if self.cells and count > 1:
            free_cells = state[self.cells.start : self.cells.stop].count(b"")
            empty_piles = state[: self.width].count(b"") - (not state[target])
            if count > (free_cells + 1) << empty_piles:
                return True
        if not self._hasty:
            return False
        if not state[target] and count == len(state[source]):
            return True
        # Splitting a run in one suit seldom helps, except to make a longer one.
        self.cut_corners |= self.variant.lifts is Lifts.RUN_IN_SUIT
        if self._clears_runs and lift.shuttle and state[source][-count - 1] == lift.cards[0] + 1:
            if self.variant.lifts is not Lifts.RUN_IN_SUIT:
                return False
            if state[target][-1:] != bytes([lift.cards[0] + 1]):
                return not (self._waits_for_full_piles and state[STOCK] and not state[target])
            lengths = [len(self._piles[state[at]].lifts) for at in (source, target)]
            return lengths[1] + count <= lengths[0]
        return False

    def _play_loose_cards(
        self,
        state: State,
        facts: list[PileFacts],
        home: HomeFacts,
        wanted: int,
        empty: list[int],
        steps: list[Step],
    ) -> None:
        """Add the moves of cards from outside the tableau, and of the waste's to a foundation."""
        for name, card, without, turns in self._loose_cards(state, home, wanted):
            if name == "w" and card in home.after:
                steps.append(((*without[:HOME], home.after[card]), (*turns, (name, "f", 1))))
            targets = self._targets(facts, 1 << card, empty)
            if name[0] in "wr":
                targets += [at for at in self.cells if not state[at]][:1]
            for target in targets:
                new = without.copy()
                new[target] = settled(self.variant, state[target] + bytes([card]))
                steps.append((tuple(new), (*turns, (name, self.names[target], 1))))

    def _loose_cards(
        self, state: State, home: HomeFacts, wanted: int
    ) -> Iterator[tuple[str, int, list[bytes], Moves]]:
        """Each one's pile, the card, the state without it, and the turns that bring it up."""
        cells = self.cells
        for at in range(self.width, len(self.names)):
            if (pile := state[at]) and (wanted >> pile[-1] & 1 or (cells and at not in cells)):
                without = list(state)
                without[at] = pile[:-1]
                yield self.names[at], pile[-1], without, ()
        if not self._deals_rows and (state[STOCK] or state[WASTE]):
            for card, stock, waste, turns in self._talons[state[STOCK], state[WASTE]]:
                if wanted >> card & 1 or card in home.after or cells:
                    yield "w", card, [*state[:STOCK], stock, waste, *state[REDEALS:]], turns
        for name, card, foundations in home.returns:
            if wanted >> card & 1:
                yield name, card, [*state[:HOME], foundations], ()

    def _fill_a_cell(self, state: State, facts: list[PileFacts], steps: list[Step]) -> None:
        cell = next((at for at in self.cells if not state[at]), None)
        if cell is None:
            return
        for source, pile in enumerate(facts):
            if pile.lifts:
                new = list(state)
                _, new[cell], new[source], _ = pile.lifts[0]
                steps.append((tuple(new), ((self.names[source], self.names[cell], 1),)))

    def _may_turn(self, move_left: bool, empty_pile: bool) -> bool:
        if self.variant.deals is Deals.WHEN_NO_MOVE_IS_LEFT:
            return not move_left
        return not (self._waits_for_full_piles and empty_pile)

    def _deal(self, state: State) -> Step:
        new, row = list(state), state[STOCK][: self.width]
        for at in range(len(row)):
            new[at] = settled(self.variant, state[at] + row[at : at + 1])
        new[STOCK] = state[STOCK][self.width :]
        return tuple(new), (DEAL,)

    def _redeal(self, state: State) -> Step:
        variant = self.variant
        cards = b"".join(state[: self.width]).translate(FACE_UP)
        hidden = variant.face_down or (0,) * self.width
        piles = [bytearray() for _ in variant.tableau]
        rows = range(max(variant.tableau))
        places = (at for row in rows for at, size in enumerate(variant.tableau) if row < size)
        for at, card in zip(places, cards, strict=False):
            piles[at].append(card + DOWN if len(piles[at]) < hidden[at] else card)
        tableau = (settled(variant, bytes(pile)) for pile in piles)
        return (*tableau, *state[self.width : REDEALS], state[REDEALS][1:], state[HOME]), (REDEAL,)
