"""The order of results. A score is one number, lower for better, and equal for a shared rank."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from games.log.folds import Fold

from .models import Outcome

_AFTER_EVERY_WIN = 10**13


class Tally(NamedTuple):
    """What a game achieved: the fields of an `Outcome`, as a value."""

    won: bool
    cleared: int
    revealed: int
    moves: int
    seconds: float | None

    @classmethod
    def of_game(cls, fold: Fold) -> "Tally":
        play = fold.play
        seconds = max(0.0, round((fold.at - fold.started_at).total_seconds(), 3))
        won = play.status == "won"
        return cls(won, play.most_cleared, play.most_revealed, play.moves, seconds)

    @classmethod
    def stored_in(cls, row: Outcome) -> "Tally":
        return cls(row.won, row.cleared, row.revealed, row.moves, row.seconds)

    def store_in(self, row: Outcome) -> None:
        row.won, row.cleared, row.revealed, row.moves, row.seconds = self


def by_fewest_moves(tally: Tally) -> int:
    """Wins by moves, then by whole seconds: a network's delay should not part two players."""
    return tally.moves * 10**6 + int(tally.seconds or 0) if tally.won else _unwon(tally)


def by_least_time(tally: Tally) -> int:
    """For wins alone: by whole seconds, then by moves."""
    return int(tally.seconds or 0) * 10**6 + tally.moves


def by_first_to_win(tally: Tally) -> int:
    """Wins by who finished first."""
    return round((tally.seconds or 0) * 1000) if tally.won else _unwon(tally)


def ranks(scores: Iterable[int]) -> dict[int, int]:
    """Each score's rank: 1, 2, 2, 4."""
    ordered = sorted(scores)
    return {score: bisect_left(ordered, score) + 1 for score in set(ordered)}


def _unwon(tally: Tally) -> int:
    """Never by moves or time, or resigning at once would beat trying."""
    return _AFTER_EVERY_WIN + (999 - tally.cleared) * 1000 + (999 - tally.revealed)
