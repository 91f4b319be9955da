"""The order of results. A score is one number, lower for better, and equal for a shared rank."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from games.folding import Fold

from .models.contests import Outcome

_AFTER_EVERY_WIN = 10**13


class Result(NamedTuple):
    won: bool
    cleared: int
    revealed: int
    moves: int
    seconds: float | None

    @classmethod
    def of_game(cls, fold: Fold) -> "Result":
        play = fold.play
        seconds = max(0.0, round((fold.at - fold.started_at).total_seconds(), 3))
        won = play.status == "won"
        return cls(won, play.most_cleared, play.most_revealed, play.moves, seconds)

    @classmethod
    def stored_in(cls, row: Outcome) -> "Result":
        return cls(row.won, row.cleared, row.revealed, row.moves, row.seconds)


def daily_score(result: Result) -> int:
    """Wins by moves, then by whole seconds: a network's delay should not part two players."""
    return result.moves * 10**6 + int(result.seconds or 0) if result.won else _unwon(result)


def race_score(result: Result) -> int:
    """Wins by who finished first."""
    return round((result.seconds or 0) * 1000) if result.won else _unwon(result)


def ranks(scores: Iterable[int]) -> dict[int, int]:
    """Each score's rank: 1, 2, 2, 4."""
    ordered = sorted(scores)
    return {score: bisect_left(ordered, score) + 1 for score in set(ordered)}


def _unwon(result: Result) -> int:
    """Never by moves or time, or resigning at once would beat trying."""
    return _AFTER_EVERY_WIN + (999 - result.cleared) * 1000 + (999 - result.revealed)
