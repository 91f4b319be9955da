"""Holding each entrant's row to their attempts."""

from collections.abc import Iterator

from .jobs import score_tournaments
from .models import Entrant, Tournament
from .standings import TO_SCORE, rescore, scored


def faults() -> Iterator[str]:
    for tournament in Tournament.objects.iterator():
        settled = tournament.entrants.exclude(pk__in=TO_SCORE.waiting()).select_related("player")
        entrants = list(settled)
        stored = [(entrant.score, entrant.results) for entrant in entrants]
        if stored != [(entrant.score, entrant.results) for entrant in scored(tournament, entrants)]:
            yield f"The standings of tournament {tournament.id} are not what its results give"


def rebuild() -> None:
    rescore(Entrant.objects.all())
    score_tournaments()
