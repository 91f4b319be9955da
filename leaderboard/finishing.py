"""Making a contest final: its results stand, and its secrets come out."""

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games import log
from games.events import Entry
from games.folding import Fold
from games.models import Game
from games.starting import opening_of, solver_log, store_solver_game
from solitaire.engine import parse_moves
from solitaire.live.feeds import announce

from .entering import terms_of
from .models import Attempt, Contest, Daily, Race, Rerank, Solution
from .races import race_changed
from .ranking import touch_boards
from .seasons import daily_changed

ANNOUNCED_GAMES = 200  # enough for any race; other sockets find the lifted seal when they poll


def finalise_contests() -> None:
    for pk, deal in [(contest.pk, contest.deal) for contest in _ready().select_related("deal")]:
        assert deal is not None
        solved = solver_log(opening_of(deal), parse_moves(deal.line.split()))
        with transaction.atomic():
            # A race's own row first, as `races` takes them, or the two would deadlock.
            list(Race.objects.select_for_update(no_key=True).filter(pk=pk).values("code"))
            list(Contest.objects.select_for_update(no_key=True).filter(pk=pk).values("pk"))
            if contest := _ready().filter(pk=pk).first():  # asked again, now that we hold it
                _finalise(contest, solved)


def _ready() -> QuerySet[Contest]:
    contest = OuterRef("pk")
    unjudged = (Attempt.State.PLAYING, Attempt.State.PENDING)
    return Contest.objects.filter(
        ~Exists(Attempt.objects.filter(contest=contest, state__in=unjudged)),
        ~Exists(Solution.objects.filter(daily=contest, status=Solution.Status.PENDING)),
        ~Exists(Rerank.objects.filter(daily=contest)),
        finalised_at=None,
        due_at__lte=timezone.now(),
        deal__isnull=False,
    )


def _finalise(contest: Contest, solved: tuple[list[Entry], Fold]) -> None:
    contest.finalised_at = timezone.now()
    contest.solver_game = store_solver_game(*solved, **terms_of(contest))
    contest.save()
    sealed = Game.objects.filter(contest=contest.path, sealed=True)
    for id in sealed.values_list("pk", flat=True)[:ANNOUNCED_GAMES]:
        announce(log.FEED, id)
    sealed.update(sealed=False)
    if daily := Daily.objects.filter(pk=contest.pk).first():
        touch_boards(daily.pk)
        daily_changed(daily)
    else:
        race_changed(Race.objects.get(pk=contest.pk))
