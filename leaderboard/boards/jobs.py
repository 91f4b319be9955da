from collections.abc import Iterator, Sequence
from functools import partial

from django.db import transaction
from django.db.models import Exists, OuterRef

from leaderboard.contests.finalisation import TO_FINALISE
from leaderboard.contests.kinds import kind_of
from leaderboard.contests.models import Contest
from solitaire.jobs.backlogs import stopping
from solitaire.jobs.registry import job, nudge

from .kinds import TO_RANK
from .models import Rerank
from .writing import write_boards

BATCH = 2_000
FINALS_AT_ONCE = 500  # that are listed, so that the backlog is not searched again for each


@job(TO_RANK, gathers=0.5)
def rank_pending() -> None:
    """A ban or a deletion can leave thousands of final contests to rank. So each round has all the
    contests that are still going on, whose players are watching, and only one that is final."""
    waiting = Contest.objects.filter(Exists(TO_RANK.due().filter(contest=OuterRef("pk"))))
    final = waiting.exclude(finalised_at=None).order_by("-finalised_at")
    ahead: Iterator[Contest] = iter(())
    while not stopping.is_set():
        if ranked := sum(map(_rank_batch, waiting.filter(finalised_at=None))):
            nudge(TO_FINALISE)
        if any(map(_rank_batch, ahead)):
            continue
        ahead = iter(final[:FINALS_AT_ONCE])
        if not any(map(_rank_batch, ahead)) and ranked < BATCH:
            if ranked:
                nudge(TO_RANK)  # for whatever another worker has left to this one
            return


@transaction.atomic
def _rank_batch(waiting: Contest) -> int:
    """Returns 0 if another worker has this contest; that one will see the new work as well."""
    contest = kind_of(waiting).lock(waiting.pk, skip_locked=True)
    if contest is None or not (batch := list(TO_RANK.due().filter(contest=contest)[:BATCH])):
        return 0
    TO_RANK.together(batch, partial(_rank, contest))
    return len(batch)


@transaction.atomic
def _rank(contest: Contest, reranks: Sequence[Rerank]) -> None:
    write_boards(contest, {rerank.player_id for rerank in reranks})
    Rerank.objects.filter(pk__in=[rerank.pk for rerank in reranks]).delete()
