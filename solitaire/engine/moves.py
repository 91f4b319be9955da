"""Making a move."""

from collections.abc import Iterable
from dataclasses import replace

from .cards import face_down, face_up
from .deals import deal_tableau
from .effects import settle
from .errors import IllegalMove
from .legal import foundation_for
from .notation import DEAL, FOUNDATION, Move
from .position import Position
from .refusals import check
from .variant import Stock


def apply(position: Position, move: Move) -> Position:
    """The position after this move and its effects. Raises IllegalMove."""
    check(position, move)
    if move.target:
        return _move_cards(position, move)
    if position.variant.stock is Stock.WASTE:
        return _draw(position) if move == DEAL else _turn_waste_over(position)
    return _deal_row(position) if move == DEAL else _gather_and_redeal(position)


def replay(position: Position, moves: Iterable[Move]) -> Position:
    """The position after all these moves. An IllegalMove carries its `index`."""
    for index, move in enumerate(moves):
        try:
            position = apply(position, move)
        except IllegalMove as error:
            error.index = index
            raise
    return position


def _move_cards(position: Position, move: Move) -> Position:
    source, target = move.source, move.target
    left, lifted = position[source][: -move.cards], position[source][-move.cards :]
    if target == FOUNDATION:
        target = foundation_for(position, lifted[0]) or target
    position = position.with_piles({source: left, target: position[target] + lifted})
    touched = [name for name in (target, source) if name[0] == "t"]
    return settle(position, *touched) if touched else position


def _draw(position: Position) -> Position:
    stock, count = position["s"], position.variant.draw
    drawn = tuple(map(face_up, reversed(stock[-count:])))
    return position.with_piles({"s": stock[:-count], "w": position["w"] + drawn})


def _turn_waste_over(position: Position) -> Position:
    return position.with_piles({"s": tuple(map(face_down, reversed(position["w"]))), "w": ()})


def _deal_row(position: Position) -> Position:
    stock, names = position["s"], position.variant.tableau_piles
    row = zip(names, reversed(stock), strict=False)
    dealt = {name: (*position[name], face_up(card)) for name, card in row}
    return settle(position.with_piles(dealt | {"s": stock[: -len(dealt)]}))


def _gather_and_redeal(position: Position) -> Position:
    gathered = (face_up(card) for pile in position.tableau for card in pile)
    dealt = position.with_piles(deal_tableau(position.variant, gathered))
    return settle(replace(dealt, redeals_left=position.redeals_left - 1))
