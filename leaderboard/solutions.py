"""Winning lines on their way to the `shortest` board."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from solitaire.accounts.models import Player
from solitaire.api.throttle import Caller, spend_work
from solitaire.engine import Move
from solitaire.live.jobs import nudge

from .dailies import require_attempt_over, require_open
from .models import Daily, Solution


def submit_solution(daily: Daily, player: Player, moves: Sequence[Move], by: Caller) -> Solution:
    """The same moves again are the same solution, even once the day has closed."""
    if known := daily.solutions.filter(player=player, digest=_digest(moves)).first():
        return known
    require_open(daily)
    require_attempt_over(daily, player)
    spend_work("moves stored", by, 2 * len(moves))  # as a line, and as a replay
    return enter_solution(daily, player.pk, moves)


def enter_solution(
    daily: Daily, player_id: int, moves: Sequence[Move | str], **fields: Any
) -> Solution:
    solution, _ = daily.solutions.get_or_create(
        player_id=player_id,
        digest=_digest(moves),
        defaults={"line": _line(moves), "moves": len(moves), **fields},
    )
    nudge("leaderboard.tasks.verify")
    return solution


def _line(moves: Sequence[Move | str]) -> str:
    return " ".join(map(str, moves))


def _digest(moves: Sequence[Move | str]) -> str:
    return sha256(_line(moves).encode()).hexdigest()
