"""The order of results. A score is lower for better, and equal for a shared rank.

The server ranks with this, and so does `solitaire verify`, which has no server.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import Any, NamedTuple, TypeVar

from solitaire.engine import Play

Score = TypeVar("Score", int, str)

_AFTER_EVERY_WIN = 10**13


class Tally(NamedTuple):
    """What a game achieved. `cleared` and `revealed` are the most at any point."""

    won: bool
    cleared: int
    revealed: int
    moves: int
    seconds: float | None

    @classmethod
    def of(cls, play: Play, took: timedelta) -> "Tally":
        seconds = max(0.0, round(took.total_seconds(), 3))
        won = play.status == "won"
        return cls(won, play.most_cleared, play.most_revealed, play.moves, seconds)

    @classmethod
    def stored_in(cls, row: Any) -> "Tally":
        return cls(row.won, row.cleared, row.revealed, row.moves, row.seconds)

    def store_in(self, row: Any) -> None:
        row.won, row.cleared, row.revealed, row.moves, row.seconds = self


class Totals(NamedTuple):
    """A player's rounds of a tournament, added up."""

    wins: int
    moves: int  # over the wins
    seconds: float  # likewise
    cleared: int  # in the other rounds
    revealed: int  # likewise

    @classmethod
    def of(cls, results: Iterable[dict[str, Any]]) -> "Totals":
        counting = [result for result in results if result["counts"]]
        won = [result for result in counting if result["won"]]
        rest = [result for result in counting if not result["won"]]
        return cls(
            len(won),
            sum(result["moves"] for result in won),
            round(sum(result["seconds"] for result in won), 3),
            sum(result["cleared"] for result in rest),
            sum(result["revealed"] for result in rest),
        )


def by_fewest_moves(tally: Tally) -> int:
    """Wins by moves, then by whole seconds: a network's delay should not part two players."""
    return tally.moves * 10**6 + int(tally.seconds or 0) if tally.won else _unwon(tally)


def by_least_time(tally: Tally) -> int:
    """For wins alone: by whole seconds, then by moves."""
    return int(tally.seconds or 0) * 10**6 + tally.moves


def by_first_to_win(tally: Tally) -> int:
    """Wins by who finished first."""
    return round((tally.seconds or 0) * 1000) if tally.won else _unwon(tally)


def round_result(
    number: int,
    game: str | None,
    tally: Tally,
    flags: Sequence[str],
    disqualified: bool,
    version: int,
) -> dict[str, Any]:
    """One cell of a tournament's table."""
    return {
        "round": number,
        **tally._asdict(),
        "flags": flags,
        "disqualified": disqualified,
        "counts": not (disqualified or (flags and version > 1)),
        "game": game,
    }


def tournament_score(results: list[dict[str, Any]], scoring: str, version: int) -> str:
    """Digits that sort from the best to the worst, and are equal for a shared rank.

    Time is in whole seconds, as in a daily: a network's delay should not part two players.
    """
    wins, moves, seconds, cleared, revealed = Totals.of(results)
    by_moves = scoring == "moves"
    progress = f"{9999 - cleared}{9999 - revealed}"
    if version == 1:
        return f"{99 - wins}{moves if by_moves else round(seconds * 1000):012}{progress}"
    spent, tie_break = (moves, int(seconds)) if by_moves else (int(seconds), moves)
    return f"{99 - wins}{spent:012}{progress}{tie_break:09}{int(not has_rank(results))}"


def has_rank(results: list[dict[str, Any]]) -> bool:
    """An entrant with no game that counts is listed at the foot of the table, without one."""
    return any(result["counts"] for result in results)


def ranks(scores: Iterable[Score]) -> dict[Score, int]:
    """Each score's rank: 1, 2, 2, 4."""
    ordered = sorted(scores)
    return {score: bisect_left(ordered, score) + 1 for score in set(ordered)}


def _unwon(tally: Tally) -> int:
    """Never by moves or time, or resigning at once would beat trying."""
    return _AFTER_EVERY_WIN + (999 - tally.cleared) * 1000 + (999 - tally.revealed)
