from django.utils import timezone

from solitaire.jobs.backlogs import Backlog
from solitaire.jobs.registry import job

from .models import Game
from .moves import current

TO_EXPIRE = Backlog(
    "expiry",
    lambda: Game.objects.filter(status=Game.Status.ACTIVE, deadline__lte=timezone.now()),
    since="deadline",
)


@job(TO_EXPIRE)
def expire_overdue_games() -> None:
    TO_EXPIRE.each(TO_EXPIRE.due()[:2000], current)  # the next sweep takes the rest
