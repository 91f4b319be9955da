"""Making a move."""

from collections.abc import Iterable

from .effects import settle
from .errors import IllegalMove
from .legal import check
from .notation import FOUNDATION, Move
from .position import Position
from .variant import Variant


def apply(position: Position, move: Move) -> Position:
    """The position after this move and its effects. Raises IllegalMove."""
    if reason := check(position, move):
        raise IllegalMove(reason)
    if not move.target:
        return position.variant.dealing.apply(position, move)
    return _remove_pair(position, move) if move.pair else _move_cards(position, move)


def replay(position: Position, moves: Iterable[Move]) -> Position:
    """The position after all these moves. An IllegalMove carries its `index`."""
    for index, move in enumerate(moves):
        try:
            position = apply(position, move)
        except IllegalMove as error:
            error.index = index
            raise
    return position


def canonical(variant: Variant, move: Move) -> Move:
    """The move as it is listed and stored: `t3-f1` is `t3-f`, unless foundations are named."""
    if move.target[:1] != FOUNDATION or move.target == FOUNDATION or move.pair:
        return move
    return move if variant.clearing.named else move._replace(target=FOUNDATION)


def destination(position: Position, move: Move) -> str:
    """The pile on which a legal move's cards land."""
    if move.pair or move.target[0] == FOUNDATION:
        return position.variant.clearing.foundation_for(position, move)
    return move.target


def _move_cards(position: Position, move: Move) -> Position:
    source, target = move.source, destination(position, move)
    left, lifted = position[source][: -move.cards], position[source][-move.cards :]
    moved = position.with_piles({source: left, target: position[target] + lifted})
    return settle(moved, target, source)


def _remove_pair(position: Position, move: Move) -> Position:
    one, other, home = move.source, move.target, destination(position, move)
    changes = {name: position[name][:-1] for name in (one, other)}
    changes[home] = (*position[home], position[one][-1], position[other][-1])
    return settle(position.with_piles(changes), one, other)
