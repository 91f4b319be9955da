"""Who may join. These read the database each time, so a change holds at once in every process."""

from django.db.models import F
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from solitaire.api.problems import Forbidden

from .models import Invitation, Site

NEEDS_INVITATION = gettext_lazy(
    "This site takes new players by invitation. Ask whoever runs it for a link."
)
BAD_INVITATION = gettext_lazy(
    "This invitation is unknown, withdrawn, used up or too old. Ask for a new one."
)


def admit_guest() -> None:
    if Site.objects.filter(guests_welcome=False).exists():
        raise Forbidden(_("This site takes no new guests at present. Sign in to play."))


def check_admission(invitation: str | None) -> Invitation | None:
    """Raises Forbidden unless one may register. Returns the invitation, if that takes one."""
    match Site.objects.values_list("joining", flat=True).first():
        case Site.Joining.CLOSED:
            raise Forbidden(_("Registration is closed at present"))
        case Site.Joining.INVITATION if not invitation:
            raise Forbidden.of_field("invitation", NEEDS_INVITATION)
        case Site.Joining.INVITATION if invitation:
            return _working(find_invitation(invitation))
    return None


def find_invitation(link_or_code: str) -> Invitation | None:
    code = link_or_code.partition("?")[0].rstrip("/").rpartition("/")[2]
    return Invitation.objects.filter(pk=code).first()


def use_invitation(invitation: Invitation) -> None:
    """In the transaction that registers the player, so that a refused name uses nothing up."""
    row = Invitation.objects.filter(pk=invitation.pk)
    _working(row.select_for_update().first())
    row.update(uses=F("uses") + 1)


def _working(invitation: Invitation | None) -> Invitation:
    if not (invitation and invitation.works):
        raise Forbidden.of_field("invitation", BAD_INVITATION)
    return invitation
