from collections.abc import Set
from typing import Annotated, TypedDict

from solitaire.accounts.models import Player
from solitaire.api.scopes import EVERY_SCOPE, ORGANISE, Scope

from .membership import organises
from .models import Club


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
    return {
        "name": club.name,
        "description": club.description,
        "organiser": club.organiser.username,
        "members": club.members.count(),
    }


def club_document(club: Club, member: Player, granted: Set[Scope] = EVERY_SCOPE) -> ClubDocument:
    """The invitation lets anyone in, so it is not for a token that may only look."""
    invite = club.invite if ORGANISE in granted and organises(club, member) else None
    return {
        "id": club.id,
        **invitation_document(club),
        "notice": club.notice,
        "co_organisers": sorted(club.co_organisers.values_list("username", flat=True)),
        "invite": invite or None,
    }
