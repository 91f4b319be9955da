from django.utils import timezone

from solitaire.jobs.backlogs import Backlog
from solitaire.jobs.registry import job

from .lobbies import neglected_lobbies, show_cards, tend
from .models import Race

TO_SHOW = Backlog(
    "countdown",
    lambda: Race.objects.filter(finalised_at=None, due_at=None, starts_at__lte=timezone.now()),
)
TO_TEND = Backlog("lobby", neglected_lobbies)


@job(TO_SHOW)
def advance_races() -> None:
    TO_SHOW.each(TO_SHOW.due(), show_cards)


@job(TO_TEND)
def tend_lobbies() -> None:
    TO_TEND.each(TO_TEND.due(), tend)
