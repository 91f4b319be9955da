from django.utils.translation import gettext as _

from leaderboard.friends.relations import refuse_if_blocked_by
from solitaire.accounts.models import Player
from solitaire.api.problems import Closed, NotOver

from .challenging import challenge
from .matching import duel_changed
from .models import Seat
from .searches import seek


def ask_for_rematch(seat: Seat, player: Player, browser: str) -> tuple[Seat, bool]:
    """A search for the same opponent alone. If they do not come, they can answer later.

    A challenge's rematch is a challenge too, or it would be a way to choose a rated opponent.
    """
    if seat.duel is None or not seat.duel.is_final:
        raise NotOver(_("This duel is not over yet"))
    other = seat.duel.seats.exclude(player=player).select_related("player").first()
    if other is None or not other.player.is_active:
        raise Closed(_("There is nobody to play again"))
    refuse_if_blocked_by(player, other.player)
    if seat.is_challenge:
        asked = challenge(player, seat.variant, other.player, rematch_of=seat.duel)
    else:
        asked = seek(player, seat.variant, browser, rematch_of=seat.duel, rival=other.player)
    duel_changed(seat.duel.pk)
    return asked
