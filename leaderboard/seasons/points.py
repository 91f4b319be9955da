"""Points for a place on a daily's board, or in a series' event. A season keeps the rule that it
began with, so a new rule gets a new number."""

from collections.abc import Callable
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from leaderboard.boards.models import Board


class Place(NamedTuple):
    rank: int
    field: int  # the season's players on the board
    won: bool
    share_cleared: Fraction = Fraction()  # of the cards that were not dealt to the foundations
    revealed: int = 0


class Rule(NamedTuple):
    board: str
    points: Callable[[Place], int]


def by_rank(place: Place, most: int = 100) -> int:
    return ceil(Fraction(most * (place.field - place.rank + 1), place.field))


def wins_first(place: Place) -> int:
    """A win earns 51 to 100 by its rank. Any other game earns at most 40, by its progress alone."""
    if place.won:
        return 50 + by_rank(place, most=50)
    return max(ceil(40 * place.share_cleared), min(place.revealed, 1))


RULES = {1: Rule(Board.Name.RANKED, by_rank), 2: Rule(Board.Name.FAIR, wins_first)}
RULE = max(RULES)
LEAGUE_RULE = 1  # by place alone, since a tournament's places already put wins first
