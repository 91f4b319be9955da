"""The hints, analyses and retries that wait for the solver."""

from django.db import transaction
from django.utils.crypto import salted_hmac
from django.utils.translation import ngettext

from games.log.models import Game
from games.play.access import require_over
from solitaire.accounts import players
from solitaire.accounts.models import Player
from solitaire.api.problems import NotFound, Throttled
from solitaire.jobs.backlogs import Backlog
from solitaire.jobs.registry import nudge

from .models import Search

MAX_WAITING = 3
TO_SEARCH = Backlog(
    "search", lambda: Search.objects.exclude(due_at=None), since="created_at", lease=120
)


@transaction.atomic
def enqueue(player: Player, address: str, game: Game, kind: Search.Kind, seq: int) -> Search:
    """The search of this kind at this event: a new one, unless someone has asked already."""
    players.lock(player)  # count one at a time
    asker = {"player": player, "address": salted_hmac("searches", address).hexdigest()[:16]}
    search, new = Search.objects.get_or_create(game=game, kind=kind, seq=seq, defaults=asker)
    if new and player.searches.filter(due_at__isnull=False).count() > MAX_WAITING:
        detail = ngettext(
            "You have %(count)s search waiting already",
            "You have %(count)s searches waiting already",
            MAX_WAITING,
        ) % {"count": MAX_WAITING}
        raise Throttled(detail, retry_after=5)
    nudge(TO_SEARCH)
    return search


def find_search(game: Game, kind: Search.Kind, if_unasked: str) -> Search:
    """A finished game's analysis or retry, of which it has one at most."""
    require_over(game)
    if search := game.searches.filter(kind=kind).first():
        return search
    raise NotFound(if_unasked)
