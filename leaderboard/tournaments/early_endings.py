"""Ending games before their time: a player has been put out, or the tournament is over."""

from datetime import datetime

from django.db.models import QuerySet

from games.log import store
from games.log.jobs import TO_EXPIRE
from games.log.models import Game
from games.log.moves import current
from solitaire.jobs.registry import nudge
from solitaire.live.feeds import announce

from .models import Tournament

AT_ONCE = 200  # games. A job ends any others, and their sockets poll.


def active_games(tournament: Tournament) -> QuerySet[Game]:
    paths = tournament.rounds.values("path")
    return Game.objects.filter(contest__in=paths, status=Game.Status.ACTIVE)


def bring_forward(games: QuerySet[Game], deadline: datetime) -> None:
    later = games.filter(deadline__gt=deadline)
    for id in later.values_list("pk", flat=True)[:AT_ONCE]:
        announce(store.FEED, id)
    later.update(deadline=deadline)
    nudge(TO_EXPIRE)


def end_overdue_games(tournament: Tournament) -> None:
    """Without waiting for the job, since a socket or a process may remember the old deadline."""
    TO_EXPIRE.each(TO_EXPIRE.due().filter(pk__in=active_games(tournament))[:AT_ONCE], current)
