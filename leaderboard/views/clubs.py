from rest_framework.request import Request
from rest_framework.views import APIView

from solitaire.accounts.authentication import signed_in
from solitaire.accounts.documents import PlayerDocument, player_document
from solitaire.accounts.players import find_player
from solitaire.api.bodies import body
from solitaire.api.paging import CursorQuery, OffsetQuery, Page, in_order, newest_first
from solitaire.api.problems import Unauthenticated
from solitaire.api.routes import Created, route
from solitaire.api.throttle import spend

from .. import clubs, serializers
from ..club_documents import ClubDocument, InvitationDocument, club_document, invitation_document
from ..models import Club


class ClubsView(APIView):
    @route("list_clubs", Unauthenticated, query=CursorQuery)
    def get(self, request: Request) -> Page[ClubDocument]:
        """Your clubs."""
        player = signed_in(request)
        return newest_first(request, clubs.clubs_of(player), lambda c: club_document(c, player))

    @route("create_club", Unauthenticated, body=serializers.NewClub)
    def post(self, request: Request) -> Created[ClubDocument]:
        """Found a private club, with you as its organiser."""
        player = signed_in(request)
        spend("new clubs and seasons", player.pk)
        club = clubs.create_club(player, **body(request, serializers.NewClub))
        return Created(club_document(club, player))


class ClubView(APIView):
    @route("get_club", Unauthenticated)
    def get(self, request: Request, id: str) -> ClubDocument:
        """One of your clubs. Its organiser also sees its `invite`."""
        player = signed_in(request)
        return club_document(clubs.find_club(id, player), player)

    @route("change_club", Unauthenticated, body=serializers.ClubChange)
    def patch(self, request: Request, id: str) -> ClubDocument:
        """Rename the club, or hand it over."""
        club = clubs.edit_club(organised(request, id), **body(request, serializers.ClubChange))
        return club_document(club, signed_in(request))


class InviteView(APIView):
    @route("renew_invitation", Unauthenticated)
    def post(self, request: Request, id: str) -> ClubDocument:
        """Make a new invitation. The old one stops working."""
        clubs.set_invite(club := organised(request, id), open=True)
        return club_document(club, signed_in(request))

    @route("withdraw_invitation", Unauthenticated)
    def delete(self, request: Request, id: str) -> None:
        """Withdraw the invitation."""
        clubs.set_invite(organised(request, id), open=False)


class InvitationView(APIView):
    @route("get_invitation")
    def get(self, request: Request, invite: str) -> InvitationDocument:
        """The club that an invitation is to."""
        return invitation_document(clubs.invited_to(invite))

    @route("accept_invitation", Unauthenticated)
    def post(self, request: Request, invite: str) -> ClubDocument:
        """Accept an invitation."""
        player = signed_in(request)
        clubs.join_club(club := clubs.invited_to(invite), player)
        return club_document(club, player)


class MembersView(APIView):
    @route("list_members", Unauthenticated, query=OffsetQuery)
    def get(self, request: Request, id: str) -> Page[PlayerDocument]:
        """A club's members."""
        members = clubs.find_club(id, signed_in(request)).members
        return in_order(request, members.order_by("username"), player_document)


class MemberView(APIView):
    @route("remove_member", Unauthenticated)
    def delete(self, request: Request, id: str, name: str) -> None:
        """Leave a club or, as its organiser, remove a member."""
        player = signed_in(request)
        club, member = clubs.find_club(id, player), find_player(name)
        if member != player:
            clubs.require_organiser(club, player)
        clubs.leave_club(club, member)


def organised(request: Request, id: str) -> Club:
    player = signed_in(request)
    club = clubs.find_club(id, player)
    clubs.require_organiser(club, player)
    return club
