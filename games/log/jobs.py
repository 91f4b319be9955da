import time

from django.utils import timezone

from solitaire.jobs.backlogs import Backlog, stopping
from solitaire.jobs.registry import job

from .models import Game
from .moves import current
from .packing import TO_PACK, next_batch, pack_games, release_space

PACKS_FOR = 2  # seconds at a time, so that years of games leave the site to its players

TO_EXPIRE = Backlog(
    "expiry",
    lambda: Game.objects.filter(status=Game.Status.ACTIVE, deadline__lte=timezone.now()),
    since="deadline",
)


@job(TO_EXPIRE)
def expire_overdue_games() -> None:
    TO_EXPIRE.each(TO_EXPIRE.due()[:2000], current)  # the next sweep takes the rest


@job(TO_PACK, every=10)
def pack_finished_games() -> None:
    until = time.monotonic() + PACKS_FOR
    while time.monotonic() < until and not stopping.is_set():
        if batch := next_batch(TO_PACK.due()):
            TO_PACK.together(batch, pack_games)
        if not (release_space() or batch):
            break
