"""The reviews that wait for the solver. `games.inventions` works through them."""

from django.db.models import QuerySet
from django.utils.translation import ngettext

from solitaire.accounts.models import Player
from solitaire.api.problems import Throttled
from solitaire.jobs.backlogs import Backlog
from solitaire.jobs.models import Failure
from solitaire.jobs.registry import nudge

from .models import Review

MOST_WAITING = 20  # for one player

TO_REVIEW = Backlog("review", lambda: Review.objects.filter(finished=False))


def require_room_for_a_review(player: Player) -> None:
    if TO_REVIEW.waiting().filter(asked_by=player).count() >= MOST_WAITING:
        raise Throttled(
            ngettext(
                "The solver has yet to review %(count)s of your games. Try again in a minute.",
                "The solver has yet to review %(count)s of your games. Try again in a minute.",
                MOST_WAITING,
            )
            % {"count": MOST_WAITING},
            retry_after=60,
        )


def ask_for_review(variant_id: str, player: Player) -> Review:
    """A game is reviewed once, however many others come from it."""
    nudge(TO_REVIEW)
    return Review.objects.get_or_create(variant=variant_id, defaults={"asked_by": player})[0]


def failed_reviews() -> QuerySet[Failure, str]:
    """The keys of those that their job has given up on, until the host has them tried again."""
    return TO_REVIEW.failures().filter(retry_at=None).values_list("row", flat=True)
