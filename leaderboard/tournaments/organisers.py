"""Co-organisers, who may do all that the organiser does but name others."""

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from solitaire.accounts.models import Player
from solitaire.api.problems import Forbidden, Invalid

from .access import changing, members_of, organiser_of
from .lifecycle import cancel_tournament
from .models import Organised, Tournament
from .standings import rescore_organisers

MOST = 10


def add_organiser(tournament: Tournament, by: Player, helper: Player) -> None:
    with changing(tournament) as locked:
        appoint(locked, by, helper)
        rescore_organisers(locked)


def remove_organiser(tournament: Tournament, by: Player, helper: Player) -> None:
    with changing(tournament) as locked:
        dismiss(locked, by, helper)
        rescore_organisers(locked)


def appoint(locked: Organised, by: Player, helper: Player) -> None:
    _require_founder(locked, by)
    if helper.is_guest or helper.is_banned or helper.deleted_at:
        raise Invalid.of_field(
            "player", _("A co-organiser must be a registered player in good standing.")
        )
    if locked.club_id and not members_of(locked).contains(helper):
        raise Invalid.of_field(
            "player", _("A co-organiser of a club's tournament must be in the club.")
        )
    if locked.co_organisers.exclude(pk=helper.pk).count() >= MOST:
        words = ngettext(
            "A tournament may have %(count)s co-organiser",
            "A tournament may have %(count)s co-organisers",
            MOST,
        )
        raise Invalid(words % {"count": MOST})
    if helper != organiser_of(locked):
        locked.co_organisers.add(helper)


def dismiss(locked: Organised, by: Player, helper: Player) -> None:
    """A co-organiser may step down."""
    if by != helper:
        _require_founder(locked, by)
    locked.co_organisers.remove(helper)


def step_down(locked: Organised, player: Player) -> bool:
    """Returns whether anyone is left to run it."""
    locked.co_organisers.remove(player)
    if locked.organiser != player or locked.club_id:  # which its club goes on running
        return True
    if heir := locked.co_organisers.filter(is_banned=False).order_by("pk").first():
        locked.co_organisers.remove(heir)
        locked.organiser = heir
        locked.save(update_fields=["organiser"])
    return heir is not None


def step_down_everywhere(player: Player) -> None:
    """Their tournaments pass to a co-organiser. With none, one that has not started is off."""
    theirs = Tournament.objects.filter(Q(organiser=player) | Q(co_organisers=player))
    for tournament in theirs.filter(finalised_at=None).distinct().order_by("pk"):
        with changing(tournament) as locked:
            if not step_down(locked, player) and locked.status == "scheduled":
                cancel_tournament(locked)


def _require_founder(tournament: Organised, player: Player) -> None:
    if organiser_of(tournament) != player:
        raise Forbidden(_("Only the tournament's own organiser can name or drop co-organisers"))
