from collections.abc import Sequence
from functools import partial

from django.db import transaction

from leaderboard.contests.finalisation import TO_FINALISE
from leaderboard.contests.kinds import kind_of
from leaderboard.contests.models import Contest
from solitaire.jobs.backlogs import stopping
from solitaire.jobs.registry import job, nudge

from .kinds import TO_RANK
from .models import Rerank
from .writing import write_boards

BATCH = 2_000
WORKERS = 8  # that can each find a final contest which no other has locked


@job(TO_RANK, gathers=0.5)
def rank_pending() -> None:
    """A ban or a deletion can leave thousands of final contests to rank. So each round has all the
    contests that are still going on, whose players are watching, and only one that is final."""
    while not stopping.is_set():
        waiting = Contest.objects.filter(pk__in=TO_RANK.due().values("contest"))
        if ranked := sum(map(_rank_batch, waiting.filter(finalised_at=None))):
            nudge(TO_FINALISE)
        latest_final = waiting.exclude(finalised_at=None).order_by("-finalised_at")[:WORKERS]
        if not any(map(_rank_batch, latest_final)) and ranked < BATCH:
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
