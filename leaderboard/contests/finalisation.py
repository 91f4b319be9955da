"""Making a contest final: its results stand, and its secrets come out."""

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.log import store
from games.log.jobs import TO_EXPIRE
from games.log.models import Game
from games.play.new_games import opening_of, solver_log, store_solver_game
from solitaire.engine import parse_moves
from solitaire.jobs.backlogs import Backlog
from solitaire.live.feeds import announce

from .attempts import seal_of
from .kinds import KINDS, kind_of
from .models import Attempt, Contest
from .verification import TO_VERIFY

ANNOUNCED_GAMES = 200  # enough for any race; other sockets find the lifted seal when they poll


def _ready() -> QuerySet[Contest]:
    """Those that are due, and have nothing to wait for. A row that is set aside holds up none."""
    due = Q(finalised_at=None, due_at__lte=timezone.now(), deal__isnull=False)
    playing = Attempt.objects.filter(~TO_EXPIRE.is_set_aside("game"), state=Attempt.State.PLAYING)
    settled = Q()
    for kind in KINDS.values():
        settled |= Q(pk__in=kind.settled(kind.contests().filter(due)).values("pk"))
    return Contest.objects.filter(
        due,
        settled,
        ~Exists(playing.filter(contest=OuterRef("pk"))),
        ~Exists(TO_VERIFY.waiting().filter(contest=OuterRef("pk"))),
    )


TO_FINALISE = Backlog("finalisation", _ready)


def finalise(ready: Contest) -> None:
    assert ready.deal is not None
    kind = kind_of(ready)
    solved = solver_log(opening_of(ready.deal), parse_moves(ready.deal.line.split()))
    with transaction.atomic():
        contest = kind.lock(ready.pk)
        if contest is None or not _ready().filter(pk=ready.pk).exists():
            return  # it changed before we had the lock
        contest.finalised_at = timezone.now()
        contest.solver_game = store_solver_game(*solved, **seal_of(contest))
        contest.save(update_fields=["finalised_at", "solver_game"])
        sealed = Game.objects.filter(contest=contest.path, sealed=True)
        for id in sealed.values_list("pk", flat=True)[:ANNOUNCED_GAMES]:
            announce(store.FEED, id)
        sealed.update(sealed=False)
        kind.changed(contest)
