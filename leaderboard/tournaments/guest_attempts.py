"""A guest who signs in takes what they have seen of a round's deal with them."""

from django.conf import settings
from django.db.models import QuerySet

from leaderboard.fairplay.models import Visit
from leaderboard.fairplay.visits import keyed
from solitaire.accounts.models import Player

from .models import Round


def note_rehearsals(guest: Player, player: Player) -> None:
    """Both get a visit with one mark, so the player's game is flagged in any browser or program."""
    seen = Round.objects.filter(finalised_at=None, attempts__player=guest)
    for round in seen.exclude(attempts__player=player) if settings.FLAGS else ():
        for visitor in guest, player:
            Visit.objects.create(contest=round, player=visitor, browser=keyed(round, str(guest.pk)))


def rehearsed_by(player: Player) -> QuerySet[Round]:
    """The rounds that they opened as a guest, and have not played since."""
    return Round.objects.filter(visits__player=player).exclude(attempts__player=player)
