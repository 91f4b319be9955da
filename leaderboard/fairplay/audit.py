"""Holding each `pace` flag to its log. `rehearsed` rests on visits, which are forgotten."""

from collections.abc import Iterator

from django.db import transaction

from leaderboard.contests.audit import verified_logs
from leaderboard.contests.kinds import kind_of
from leaderboard.contests.models import Attempt

from .flags import PACE
from .signs import too_fast


def faults(broken: dict[str, str]) -> Iterator[str]:
    for attempt, flags in _misflagged(broken):
        yield f"The attempt in game {attempt.game_id} should have the flags {flags}"


def rebuild(broken: dict[str, str]) -> None:
    for attempt, flags in _misflagged(broken):
        with transaction.atomic():
            kind_of(attempt.contest).results_changed(attempt.contest_id, [attempt.player_id])
            Attempt.objects.filter(pk=attempt.pk).update(flags=flags)


def _misflagged(broken: dict[str, str]) -> Iterator[tuple[Attempt, list[str]]]:
    for attempt, entries in verified_logs(broken):
        if attempt.flags is not None:
            flags = [PACE] * too_fast(entries) + [flag for flag in attempt.flags if flag != PACE]
            if flags != attempt.flags:
                yield attempt, flags
