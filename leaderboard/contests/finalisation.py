"""Making a contest final: its results stand, and its secrets come out."""

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.log.events import Entry
from games.log.folds import Fold
from games.log.jobs import TO_EXPIRE
from games.play.new_games import solver_log, store_solver_game
from solitaire.engine import parse_moves
from solitaire.jobs.backlogs import Backlog

from .attempts import seal_of
from .kinds import KINDS, kind_of
from .models import Attempt, Contest
from .seals import unseal_games
from .signals import contest_finalised
from .verification import TO_VERIFY


def due_contests() -> QuerySet[Contest]:
    """Mostly there is none, and this is far cheaper to ask than which are ready."""
    return Contest.objects.filter(_due())


def _due() -> Q:
    return Q(finalised_at=None, due_at__lte=timezone.now())


def _ready() -> QuerySet[Contest]:
    """Those that are due, and have nothing to wait for.

    A dead letter holds a contest up only if its kind says so, in `settled`.
    """
    due = _due()
    playing = Attempt.objects.filter(~TO_EXPIRE.is_dead_letter("game"), state=Attempt.State.PLAYING)
    settled, decided = Q(), []
    for kind in KINDS.values():
        contests = kind.contests().filter(due)
        settled |= Q(pk__in=kind.settled(contests).values("pk"))
        decided += kind.decided(contests)
    over = Q(
        settled,
        ~Exists(playing.filter(contest=OuterRef("pk"))),
        ~Exists(TO_VERIFY.waiting().filter(contest=OuterRef("pk"))),
    )
    return Contest.objects.filter(due, over | Q(pk__in=decided))


TO_FINALISE = Backlog("finalisation", _ready)


def finalise(ready: Contest) -> None:
    kind = kind_of(ready)
    if not (asked := kind.contests().filter(pk=ready.pk, finalised_at=None).first()):
        return  # it became final with another
    together = kind.sealed_with(asked)
    if len(together) > 1 and not _all_ready(together):
        return
    solved = {each.pk: _solver_log(each) for each in together}
    with transaction.atomic():
        contests = [contest for pk in sorted(solved) if (contest := kind.lock(pk))]
        if _all_ready(together):  # one may have changed before we had the locks
            for contest in contests:
                _lift_seal(contest, solved[contest.pk])


def _all_ready(contests: list[Contest]) -> bool:
    return _ready().filter(pk__in=[each.pk for each in contests]).count() == len(contests)


def _solver_log(contest: Contest) -> tuple[list[Entry], Fold] | None:
    if not (contest.deal and contest.deal.line):
        return None
    return solver_log(contest.deal.opening, parse_moves(contest.deal.line.split()))


def _lift_seal(contest: Contest, solved: tuple[list[Entry], Fold] | None) -> None:
    contest.finalised_at = timezone.now()
    contest.solver_game = store_solver_game(*solved, **seal_of(contest)) if solved else None
    contest.save(update_fields=["finalised_at", "solver_game"])
    unseal_games(contest)
    kind_of(contest).changed(contest)
    contest_finalised.send(Contest, contest=contest)
