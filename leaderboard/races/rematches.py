"""The race that follows another."""

from django.utils.translation import gettext as _

from games.variants.lookup import variant_of
from solitaire.accounts.models import Player
from solitaire.api.problems import Forbidden, NotOver

from .lobbies import changing, create_race, join_race
from .models import Race


def rematch(race: Race, player: Player) -> Race:
    """The first to ask opens the next lobby, and the others join it.

    One who has missed it goes on to the rematch of that rematch, and so on.
    """
    if not race.seats(player):
        raise Forbidden(_("Only this race's players can call a rematch"))
    if not Race.objects.get(pk=race.pk).is_final:
        raise NotOver(_("This race is still going on"))
    while True:
        with changing(race) as race:
            terms = (variant_of(race.variant), race.seconds, race.public)
            following = race.rematch = race.rematch or create_race(player, *terms)
            if not following.started:
                join_race(following, player)
            if following.seats(player) and not following.is_final:
                return following
        race = following


def awaited_in(lobby: Race) -> list[str]:
    """The players of the race before this one who have yet to join it."""
    earlier = Player.objects.filter(attempts__contest__race__rematch=lobby)
    able = earlier.filter(is_banned=False, deleted_at=None).exclude(pk__in=lobby.removed.all())
    return sorted(able.exclude(attempts__contest=lobby).values_list("username", flat=True))
