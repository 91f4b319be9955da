"""Holding each `pace` flag to its log. `rehearsed` rests on visits, which are forgotten."""

from collections.abc import Iterator, Sequence
from functools import partial

from django.db import transaction

from games.log.audit import Fault, Replayed
from leaderboard.contests.audit import verified_attempts
from leaderboard.contests.kinds import kind_of
from leaderboard.contests.models import Attempt
from leaderboard.contests.verification import in_time

from .flags import PACE
from .move_timing import too_fast


def game_faults(replays: Sequence[Replayed]) -> Iterator[Fault]:
    for attempt, (game, entries, fold) in verified_attempts(replays):
        if attempt.flags is None:
            continue
        others = [flag for flag in attempt.flags if flag != PACE]
        flags = [PACE] * too_fast(fold.play.opening.variant, in_time(game, entries)) + others
        if flags != attempt.flags:
            text = f"The attempt in game {game.id} should have the flags {flags}"
            yield Fault(game, text, partial(_set_flags, attempt, flags))


@transaction.atomic
def _set_flags(attempt: Attempt, flags: list[str]) -> None:
    kind_of(attempt.contest).results_changed(attempt.contest_id, [attempt.player_id])
    Attempt.objects.filter(pk=attempt.pk).update(flags=flags)
