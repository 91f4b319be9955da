"""Positions with nothing left to decide: stuck, or won once the cards are sent home."""

from .cards import rank, suit
from .legal import card_moves, foundation_moves, is_shift, legal_moves, next_turn
from .moves import apply
from .notation import Move
from .position import Position
from .variant import Stock


def is_stuck(position: Position) -> bool:
    """Not won, and no legal move would change anything."""
    if position.won or any(not is_shift(position, move) for move in card_moves(position)):
        return False
    if position.variant.stock is Stock.WASTE:
        return not _stock_holds_a_move(position)
    return next_turn(position) not in legal_moves(position)


def finishing_moves(position: Position) -> list[Move] | None:
    """Foundation moves that win from here, if no other move is needed and no card is hidden."""
    if not _all_in_order(position):
        return None
    moves = []
    while move := next(foundation_moves(position), None):
        moves.append(move)
        position = apply(position, move)
    return moves if moves and position.won else None


def _stock_holds_a_move(position: Position) -> bool:
    seen = set()
    while (turn := next_turn(position)) and position not in seen:
        seen.add(position)
        position = apply(position, turn)
        if any(move.source == "w" for move in card_moves(position)):
            return True
    return False


def _all_in_order(position: Position) -> bool:
    """Whether no card lies on a lower one of its suit: a quick test that most positions fail."""
    variant, base = position.variant, position.base_rank
    if base is None or position.hidden or (variant.stock is not Stock.NONE and position["s"]):
        return False
    if variant.decks > 1:
        return True  # a twin can go home ahead of a lower card beneath it
    for pile in position.tableau:
        heights: dict[str, int] = {}
        for card in pile:
            height = (rank(card) - base) % 13
            if height > heights.get(suit(card), 13):
                return False
            heights[suit(card)] = height
    return True
