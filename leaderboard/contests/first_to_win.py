"""A kind of contest in which the quickest win comes first, on a clock that starts at `due_at`."""

from collections.abc import Sequence
from datetime import datetime

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from .attempts import attempts_in, counted, unjudged
from .kinds import C, Kind
from .models import Attempt


class FirstToWinKind(Kind[C]):
    def settled(self, contests: QuerySet[C]) -> QuerySet[C]:
        """Even a result that is a dead letter is waited for, as it may be the winner's."""
        awaited = unjudged(Attempt.objects.filter(contest=OuterRef("pk")))
        return super().settled(contests).exclude(Exists(awaited))

    def decided(self, contests: QuerySet[C]) -> list[int]:
        """Those in which one player is still playing, and can only come last."""
        theirs = Attempt.objects.filter(contest=OuterRef("pk"))
        has_a_win = Exists(counted(theirs.filter(won=True)))
        has_a_player = Exists(theirs.filter(state=Attempt.State.PLAYING))
        return [
            pk
            for pk, field in attempts_in(contests.filter(has_a_win, has_a_player)).items()
            for attempt in field
            if attempt.state == Attempt.State.PLAYING and is_last(attempt, field, timezone.now())
        ]


def is_last(attempt: Attempt, field: Sequence[Attempt], at: datetime) -> bool:
    """Whether all the others had won beyond doubt, by the time that its clock showed then."""
    assert attempt.contest.due_at is not None
    seconds = round((at - attempt.contest.due_at).total_seconds(), 3)
    return all(
        other.won
        and not (other.is_struck_out or other.standing_flags)
        and (other.seconds or 0) <= seconds
        for other in field
        if other != attempt
    )
