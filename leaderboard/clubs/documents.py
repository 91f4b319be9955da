from collections.abc import Sequence, Set
from typing import Annotated, TypedDict

from django.db.models import Count

from leaderboard.iterables import grouped
from solitaire.accounts.models import Player
from solitaire.api.scopes import EVERY_SCOPE, ORGANISE, Scope

from .models import Club, Membership


class InvitationDocument(TypedDict):
    name: str
    description: str
    organiser: str
    members: int


class ClubDocument(InvitationDocument):
    id: str
    notice: str
    co_organisers: list[str]
    invite: Annotated[
        str | None, "For `/invitations/{invite}`. Only for those who organise, with that scope."
    ]


def invitation_document(club: Club) -> InvitationDocument:
    """All that someone with the link learns before they join."""
    return _invitation(club, club.members.count())


def club_document(club: Club, member: Player, granted: Set[Scope] = EVERY_SCOPE) -> ClubDocument:
    return club_documents([club], member, granted)[0]


def club_documents(
    clubs: Sequence[Club], member: Player, granted: Set[Scope] = EVERY_SCOPE
) -> list[ClubDocument]:
    """The invitation lets anyone in, so it is not for a token that may only look."""
    present = Membership.objects.filter(club__in=clubs, left_at=None)
    sizes = dict(present.values_list("club").annotate(Count("pk")))
    helping = present.filter(co_organiser=True).select_related("player")
    helpers = grouped((each.club_id, each.player) for each in helping)

    def document(club: Club) -> ClubDocument:
        may_invite = ORGANISE in granted and member in (club.organiser, *helpers[club.id])
        return {
            "id": club.id,
            **_invitation(club, sizes.get(club.id, 0)),
            "notice": club.notice,
            "co_organisers": sorted(player.username for player in helpers[club.id]),
            "invite": club.invite if may_invite and club.invite else None,
        }

    return [document(club) for club in clubs]


def _invitation(club: Club, members: int) -> InvitationDocument:
    return {
        "name": club.name,
        "description": club.description,
        "organiser": club.organiser.username,
        "members": members,
    }
