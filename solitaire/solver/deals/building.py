"""Winnable deals of the games in which hardly any shuffle can be won.

The win comes first, and the deal is made to fit it. A shuffled deal is played at random, and
whenever no move is left it is *mended*: two cards that no move has yet touched change places, so
that there is a move. Every earlier move is still legal, and most cards stay as they were shuffled.
"""

from contextlib import suppress
from itertools import chain, count, pairwise
from random import Random
from typing import NamedTuple

from solitaire.engine import IllegalMove, Move, Position, Variant, apply, deal, replay
from solitaire.engine.cards import Card, face_down, face_up, is_face_down, rank, suit
from solitaire.engine.definition import Builds, Lifts
from solitaire.engine.legal import card_moves, is_shift
from solitaire.engine.safe_moves import safe_moves

from .shipped import winnable_share

RARE = 0.01  # the share of deals that can be won, below which a game's deals are built
ATTEMPTS = 6  # the one with the fewest mends is kept, as the nearest to a shuffle
SWAPS = 100  # tried for one mend


class Built(NamedTuple):
    opening: Position
    line: list[Move]
    mends: int


def is_rare(variant: Variant) -> bool:
    """Whether its deals are better built than mined, and its rules allow that."""
    survey, game = winnable_share(variant.id), variant.definition
    return (
        survey is not None
        and 0 < survey.won < RARE * survey.deals
        and game.builds is Builds.IN_SUIT
        and game.lifts in (Lifts.ONE_CARD, Lifts.GROUP)
        and sum(game.tableau) == len(set(variant.pack))
        and not (game.cells or game.redeals or game.takes_back or game.builds_up_too)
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
        self._opening = self._position = shuffled
        self._one_by_one = self._variant.definition.lifts is Lifts.ONE_CARD
        # Where groups move, mending the first top cards would leave a telling number of moves.
        self._touched = set() if self._one_by_one else {pile[-1] for pile in shuffled.tableau}
        self._line: list[Move] = []
        self._mends = 0

    def finish(self) -> Built | None:
        while not self._position.won:
            moves = self._moves(self._position) or self._mend()
            if not moves or len(self._line) > 2 * len(self._variant.pack):
                return None
            self._make(self._rng.choice(moves))
        with suppress(IllegalMove):  # a mend may have made a run whole before its time
            if replay(self._opening, self._line).won:
                return Built(self._opening, self._line, self._mends)
        return None

    def _make(self, move: Move) -> None:
        under = self._position[move.target][-1:] if move.target in self._variant.piles else ()
        self._touched.update([self._position[move.source][-move.cards], *under])
        self._line.append(move)
        self._position = apply(self._position, move)

    def _mend(self) -> list[Move]:
        """Swap two untouched cards so that there are moves, and give those."""
        piles = self._position.tableau
        in_reach = chain(*(pile[-1:] if self._one_by_one else pile for pile in piles))
        shown = [card for card in in_reach if not is_face_down(card) and card not in self._touched]
        others = [face_up(card) for card in chain(*piles) if card not in self._touched]
        for _ in range(SWAPS if shown else 0):
            cards = self._rng.choice(shown), self._rng.choice(others)
            if moves := self._moves(position := _swapped(self._position, *cards)):
                opening = _swapped(self._opening, *cards)
                if _pairs(opening) <= max(1, _pairs(self._opening)):
                    self._position, self._opening = position, opening
                    self._mends += 1
                    return moves
        return []

    def _moves(self, position: Position) -> list[Move]:
        moves = [move for move in card_moves(position) if not is_shift(position, move)]
        safe = safe_moves(position)[:1] if moves else []
        return safe or [move for move in moves if not self._is_rash(position, move)]

    def _is_rash(self, position: Position, move: Move) -> bool:
        """Whether a card that can never move again is put above one that must go home first."""
        if move.target == "f" or not self._one_by_one:
            return False
        base, card = position.base_rank, position[move.source][-1]
        kin = (under for under in map(face_up, position[move.target]) if suit(under) == suit(card))
        return base is None or any(
            (rank(each) - base) % 13 < (rank(card) - base) % 13 for each in kin
        )


def _pairs(position: Position) -> int:
    """Cards that already lie on one that they build on. Several would give a deal away."""
    pairs, takes = chain(*map(pairwise, position.tableau)), position.variant.takes
    return sum(face_up(card) in takes[face_up(under)] for under, card in pairs)


def _swapped(position: Position, one: Card, other: Card) -> Position:
    swap = {
        one: other,
        other: one,
        face_down(one): face_down(other),
        face_down(other): face_down(one),
    }
    piles = zip(position.variant.tableau_piles, position.tableau, strict=True)
    return position.with_piles({name: tuple(map(swap.get, pile, pile)) for name, pile in piles})
