"""A player's record in races and duels."""

from collections import Counter
from typing import TypedDict

from leaderboard.contests.attempts import attempts_in
from leaderboard.contests.progress import leaders
from solitaire.accounts.models import Player

LATEST = 500


class MeetingRecord(TypedDict):
    played: int
    won: int
    drawn: int


def record_in(kind: str, player: Player) -> MeetingRecord:
    """Over their latest that are final and had an opponent. A shared first place is a draw,
    and a flagged one is neither won nor drawn."""
    own = player.attempts.filter(contest__path__startswith=f"{kind}/")
    latest = own.exclude(contest__finalised_at=None).order_by("-pk").values_list("contest")[:LATEST]
    leads = [leaders(field) for field in attempts_in(latest).values() if len(field) > 1]
    shared_by = Counter(
        len(first)
        for first in leads
        if any(each.player == player and not each.standing_flags for each in first)
    )
    return {"played": len(leads), "won": shared_by[1], "drawn": shared_by.total() - shared_by[1]}
