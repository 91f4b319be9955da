"""Opening the games of a contest that is final."""

from django.utils import timezone

from games.log import store
from games.log.models import Game
from solitaire.live.feeds import announce

from .attempts import unjudged
from .models import Contest

ANNOUNCED_GAMES = 200  # enough for any race; other sockets find the lifted seal when they poll


def unseal_games(contest: Contest) -> None:
    """One that is still being played stays sealed, and so without hints, until it is judged."""
    going_on = unjudged(contest.attempts.filter(game__deadline__gt=timezone.now()))
    sealed = Game.objects.filter(contest=contest.path, sealed=True)
    opened = sealed.exclude(pk__in=going_on.values("game"))
    for id in opened.values_list("pk", flat=True)[:ANNOUNCED_GAMES]:
        announce(store.FEED, id)
    opened.update(sealed=False)
