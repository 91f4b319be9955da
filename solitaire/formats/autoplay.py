"""The rules by which FreeCell programs send a card home without being asked."""

from collections.abc import Callable, Iterator

from solitaire.engine import Move, Position
from solitaire.engine.cards import SUITS, Card, is_red, rank, suit
from solitaire.engine.legal import foundation_moves

Rule = Callable[[Card, dict[str, int]], bool]  # given how many cards of each suit are home

_SAME_COLOUR = {"C": "S", "S": "C", "D": "H", "H": "D"}


def safe_moves(position: Position, rule: Rule) -> Iterator[Move]:
    home = dict(zip(SUITS, map(len, position.foundations), strict=False))
    return (move for move in foundation_moves(position) if rule(position[move.source][-1], home))


def cautious(card: Card, home: dict[str, int]) -> bool:
    """Both cards that could go on this one are home."""
    return _lowest_of_other_colour(card, home) >= rank(card)


def usual(card: Card, home: dict[str, int]) -> bool:
    """It passes `cautious`, or is a 2. This is the rule of Microsoft's FreeCell."""
    return rank(card) <= 1 or cautious(card, home)


def bold(card: Card, home: dict[str, int]) -> bool:
    """It passes `usual`, or any card that could be built on it could go home instead."""
    return usual(card, home) or (
        _lowest_of_other_colour(card, home) >= rank(card) - 1
        and home[_SAME_COLOUR[suit(card)]] >= rank(card) - 2
    )


def _lowest_of_other_colour(card: Card, home: dict[str, int]) -> int:
    return min(home[other] for other in ("CS" if is_red(card) else "DH"))
