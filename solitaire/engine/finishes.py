"""The rest of a game that is certain to be won, as far as its player has seen the cards."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from .cards import ACE, count_face_down, rank, suit
from .legal import card_moves, foundation_moves, next_deal
from .moves import apply
from .notation import REDEAL, Move
from .position import Position
from .rules.dealing import ToTheWaste
from .rules.foundations import CardByCard


class Finish(NamedTuple):
    moves: list[Move]
    wins: bool  # if not, the last move turns up an unseen card, and another finish follows


def certain_finish(position: Position, unseen: int) -> Finish | None:
    """The way to a win. It never depends on the order of the `unseen` cards under the stock."""
    if moves := finishing_moves(position):
        return Finish(moves, wins=True)
    if not isinstance(position.variant.dealing, ToTheWaste):
        return None
    if position.won or not _all_in_order(position):
        return None
    if unseen and not _any_order_wins(position):
        return None
    return _through_the_stock(position, unseen, builds=True) or _through_the_stock(
        position, unseen, builds=False
    )


def finishing_moves(position: Position) -> list[Move] | None:
    """Foundation moves that win from here, if no other move is needed and no card is hidden."""
    if ("s" in position.variant.piles and position["s"]) or not _all_in_order(position):
        return None
    return list(_sent_home(position) or ()) or None


@lru_cache(maxsize=1024)
def _sent_home(position: Position) -> tuple[Move, ...] | None:
    """It is remembered, because a player who makes the first move is asked about the rest."""
    if (move := next(foundation_moves(position), None)) is None:
        return () if position.won else None
    rest = _sent_home(apply(position, move))
    return None if rest is None else (move, *rest)


def _all_in_order(position: Position) -> bool:
    """Whether no card lies on a lower one of its suit: a quick test that most positions fail."""
    clearing = position.variant.clearing
    if not isinstance(clearing, CardByCard):
        return False  # choosing what goes home next is the whole game
    if position.hidden or (base := position.base_rank) is None:
        return False
    if len(clearing.foundations) > 4 or not clearing.is_usual:
        return True  # a card can go home ahead of a lower one beneath it
    for pile in position.tableau:
        heights: dict[str, int] = {}
        for card in pile:
            height = (rank(card) - base) % 13
            if height > heights.get(suit(card), 13):
                return False
            heights[suit(card)] = height
    return True


def _any_order_wins(position: Position) -> bool:
    """Whether the lowest card that is left will always be on top of a pile, or come up."""
    variant, clearing = position.variant, position.variant.clearing
    if variant.dealing != ToTheWaste(draw=1, redeals=None) or variant.watchers:
        return False
    usual = isinstance(clearing, CardByCard) and clearing.is_usual and position.base_rank == ACE
    if not (usual and variant.building.descends):
        return False
    piles = (*position.tableau, *(position[name] for name in variant.reserve_piles))
    return all(rank(under) >= rank(card) for pile in piles for under, card in pairwise(pile))


def _through_the_stock(position: Position, unseen: int, *, builds: bool) -> Finish | None:
    """Send home whatever can go, and turn the stock when nothing can.

    With `builds`, the waste plays to the tableau too, which mostly saves going round again.
    """
    moves: list[Move] = []
    idle_rounds = 0
    while not position.won:
        useful = (
            move
            for move in card_moves(position)
            if move.target[0] == "f" or (builds and move.source == "w" and move.target[0] == "t")
        )
        move = next(useful, None) or next_deal(position)
        idle_rounds = 0 if move and move.target else idle_rounds + (move == REDEAL)
        if move is None or idle_rounds == 2:
            return None
        moves.append(move)
        position = apply(position, move)
        if count_face_down(position["s"]) < unseen:
            return Finish(moves, wins=False)
    return Finish(moves, wins=True)
