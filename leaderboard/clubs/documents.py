from typing import Annotated, TypedDict

from solitaire.accounts.models import Player

from .models import Club


class InvitationDocument(TypedDict):
    name: str
    organiser: str
    members: int


class ClubDocument(InvitationDocument):
    id: str
    invite: Annotated[str | None, "For `/invitations/{invite}`. Only the organiser sees it."]


def invitation_document(club: Club) -> InvitationDocument:
    """All that someone with the link learns before they join."""
    return {
        "name": club.name,
        "organiser": club.organiser.username,
        "members": club.members.count(),
    }


def club_document(club: Club, member: Player) -> ClubDocument:
    invite = club.invite if club.organiser_id == member.pk else None
    return {"id": club.id, **invitation_document(club), "invite": invite or None}
