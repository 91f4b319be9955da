"""Who may meet whom. These are pure functions of the seats, the blocks and the time."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

from leaderboard.friends.relations import Pairs

from .models import Seat

SEARCH, REMATCH_SEARCH = timedelta(seconds=8), timedelta(seconds=20)
NEAR, WIDER_EACH_SECOND = 150, 100  # rating points


def search_ends(seat: Seat) -> datetime:
    if seat.is_challenge:
        return seat.created_at  # it waits for nothing but a deal
    return seat.created_at + (REMATCH_SEARCH if seat.rival_id else SEARCH)


def may_meet(one: Seat, other: Seat, blocked: Pairs) -> bool:
    return (
        one.player_id != other.player_id
        and not (one.is_challenge or other.is_challenge)
        and frozenset((one.player_id, other.player_id)) not in blocked
        and not (one.browser and one.browser == other.browser)
        and one.variant == other.variant
        and one.player.is_bot == other.player.is_bot
        and one.rival_id in (None, other.player_id)
        and other.rival_id in (None, one.player_id)
    )


def live_pairs(
    seekers: Iterable[Seat], now: datetime, blocked: Pairs
) -> Iterator[tuple[Seat, Seat]]:
    """Whoever has waited longest gets the nearest rating within their range."""
    waiting = sorted(seekers, key=lambda seat: seat.created_at)
    while waiting:
        seat = waiting.pop(0)
        waited = min(now - seat.created_at, SEARCH).total_seconds()
        reach = NEAR + WIDER_EACH_SECOND * waited
        near = [
            other
            for other in waiting
            if may_meet(seat, other, blocked) and _gap(seat, other) <= reach
        ]
        if near:
            waiting.remove(other := min(near, key=lambda other: _gap(seat, other)))
            yield seat, other


def best_to_answer(seat: Seat, firsts: Iterable[Seat], blocked: Pairs) -> Seat | None:
    """The longest wait among those near in rating. How their game went plays no part."""
    fitting = (first for first in firsts if may_meet(seat, first, blocked))
    return min(fitting, key=lambda one: (_gap(seat, one) // NEAR, one.created_at), default=None)


def _gap(one: Seat, other: Seat) -> float:
    """A rematch comes before anything else, whatever the ratings."""
    return -1 if one.rival_id or other.rival_id else abs(one.rating - other.rating)
