"""Each job works through its pending rows, so running one twice, or late, does no harm."""

import logging

from celery import shared_task
from django.utils import timezone

from games.child import NoAnswer
from games.models import Search
from games.playing import expire_overdue_games
from solitaire.live.jobs import nudge

from . import dailies, races, ranking, seasons, supply, verifying
from .finishing import finalise_contests

logger = logging.getLogger(__name__)


@shared_task
def verify() -> None:
    verifying.verify_pending()
    finalise_contests()


@shared_task
def rank() -> None:
    ranking.rank_pending()


@shared_task
def compute_seasons() -> None:
    seasons.compute_seasons()


@shared_task
def mine() -> None:
    try:
        wanting = supply.mine()
    except NoAnswer as error:
        logger.warning("Mining will be tried again: %s", error)
        return
    if wanting:
        races.advance_races()
        supply.deal_dailies()
        nudge("leaderboard.tasks.mine")


@shared_task
def sweep() -> None:
    """Do whatever the clock has made due, and whatever lost its nudge."""
    for step in SWEEP:
        try:
            step()
        except Exception:
            logger.exception("The sweep could not %s", step.__name__)


def wake_the_solver() -> None:
    nudge("leaderboard.tasks.mine")
    if Search.objects.filter(due_at__lte=timezone.now()).exists():
        nudge("games.tasks.run_searches")


SWEEP = (
    dailies.schedule_dailies,
    dailies.drop_unwanted_dailies,
    races.advance_races,
    races.tend_lobbies,
    supply.deal_dailies,
    wake_the_solver,
    expire_overdue_games,
    verifying.verify_pending,
    ranking.rank_pending,
    finalise_contests,
    seasons.compute_seasons,
)
