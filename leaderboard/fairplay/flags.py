"""Giving an attempt its flags, and the weaker signals that only moderators see."""

from collections.abc import Sequence

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.log.events import standing_moves
from games.variants.lookup import variant_of
from leaderboard.contests.attempts import COUNTS
from leaderboard.contests.kinds import kind_of
from leaderboard.contests.models import Attempt, Contest
from leaderboard.contests.verification import Replay

from .models import Case
from .move_timing import FEWEST_CHOICES, is_a_choice, no_hesitation, pauses, too_fast
from .visits import keyed, rehearsers, shares_a_browser, shares_an_address

PACE, REHEARSED = "pace", "rehearsed"
IS_FAIR = COUNTS & (Q(flags__isnull=True) | Q(flags=[]) | Q(excused=True))


def assess(contest: Contest, replays: Sequence[Replay]) -> None:
    """A bot is expected to be quick, and to be run from its author's browser."""
    people = [replay for replay in replays if replay.attempt.division != Attempt.Division.BOTS]
    rehearsed = rehearsers(contest, [replay.attempt.player_id for replay in people])
    for attempt, entries, *_ in people:
        hurried = too_fast(variant_of(contest.variant), entries)
        attempt.flags = [PACE] * hurried + [REHEARSED] * (attempt.player_id in rehearsed)
    Case.objects.bulk_create((_case(contest, replay) for replay in people), ignore_conflicts=True)


def fair(attempts: QuerySet[Attempt]) -> QuerySet[Attempt]:
    """Those that count, and that no flag sets aside."""
    return attempts.filter(IS_FAIR)


def _case(contest: Contest, replay: Replay) -> Case:
    attempt, line = replay.attempt, standing_moves(entry.move for entry in replay.entries)
    variant = variant_of(contest.variant)
    telling = sum(is_a_choice(variant, move) for move in line) >= FEWEST_CHOICES
    return Case(
        attempt=attempt,
        line=keyed(contest, " ".join(line)) if telling else "",
        no_hesitation=no_hesitation(pauses(variant, replay.entries, replay.progress)),
        raised_at=timezone.now() if attempt.flags and kind_of(contest).is_listed(attempt) else None,
    )


def weak_signals(cases: Sequence[Case]) -> dict[str, list[str]]:
    """By case. They set nothing aside: families share a tablet, and good players find one line."""
    earlier = Case.objects.exclude(line="").filter(
        line=OuterRef("case__line"), attempt__ended_at__lt=OuterRef("ended_at")
    )
    attempts = Attempt.objects.filter(case__in=cases)
    rows = attempts.values_list("pk", shares_a_browser(), shares_an_address(), Exists(earlier))
    shared = {pk: marks for pk, *marks in rows}
    return {case.pk: _signals(case, *shared[case.attempt_id]) for case in cases}


def _signals(case: Case, browser: bool, address: bool, line: bool) -> list[str]:
    found = {
        "same_browser": browser and REHEARSED not in (case.attempt.flags or []),
        "same_address": address,
        "same_line": line,
        "no_hesitation": case.no_hesitation,
    }
    return [name for name, present in found.items() if present]
