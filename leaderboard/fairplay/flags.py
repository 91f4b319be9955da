"""Giving an attempt its flags, and the weaker signals that only moderators see."""

from django.db import transaction
from django.utils import timezone

from games.log import replayer
from games.log.events import Entry, standing_moves
from leaderboard.contests.kinds import kind_of
from leaderboard.contests.models import Attempt
from solitaire.api.throttle import Caller

from .models import Case
from .signs import FEWEST_CHOICES, is_a_choice, no_hesitation, pauses, too_fast
from .visits import is_rehearsed, keyed, shares_an_address

PACE, REHEARSED = "pace", "rehearsed"


def assess(attempt: Attempt, entries: list[Entry]) -> None:
    """A bot is expected to be quick, and to be run from its author's browser."""
    if attempt.division == Attempt.Division.BOTS:
        return
    attempt.flags = [PACE] * too_fast(entries) + [REHEARSED] * is_rehearsed(attempt)
    line = standing_moves(entry.move for entry in entries)
    telling = sum(map(is_a_choice, line)) >= FEWEST_CHOICES
    thought = replayer.run(Caller(attempt.player_id), len(entries), pauses, entries)
    is_listed = kind_of(attempt.contest).is_listed(attempt)
    found = {
        "line": keyed(attempt.contest, " ".join(line)) if telling else "",
        "no_hesitation": no_hesitation(thought),
        "raised_at": timezone.now() if attempt.flags and is_listed else None,
    }
    with transaction.atomic():
        attempt.save(update_fields=["flags"])
        Case.objects.get_or_create(attempt=attempt, defaults=found)


def weak_signals(case: Case) -> list[str]:
    """They set nothing aside: families share an address, and good players find the same line."""
    earlier = Case.objects.filter(line=case.line, attempt__ended_at__lt=case.attempt.ended_at)
    found = {
        "same_address": shares_an_address(case.attempt),
        "same_line": bool(case.line) and earlier.exists(),
        "no_hesitation": case.no_hesitation,
    }
    return [name for name, present in found.items() if present]
