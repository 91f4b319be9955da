"""Joining the solver's queue."""

from django.db import transaction
from django.utils.crypto import salted_hmac

from solitaire.accounts.models import Player
from solitaire.api.problems import Throttled
from solitaire.live.jobs import nudge

from .models import Game, Search

MAX_WAITING = 3


@transaction.atomic
def enqueue(player: Player, address: str, game: Game, kind: Search.Kind, seq: int) -> Search:
    """The search of this kind at this event: a new one, unless someone has asked already."""
    player = Player.objects.select_for_update(no_key=True).get(pk=player.pk)  # count one at a time
    asker = {"player": player, "address": salted_hmac("searches", address).hexdigest()[:16]}
    search, new = Search.objects.get_or_create(game=game, kind=kind, seq=seq, defaults=asker)
    if new and player.searches.filter(due_at__isnull=False).count() > MAX_WAITING:
        raise Throttled(f"You have {MAX_WAITING} searches waiting already", retry_after=5)
    nudge("games.tasks.run_searches")
    return search
