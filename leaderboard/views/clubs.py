from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from solitaire.accounts.authentication import signed_in
from solitaire.accounts.documents import player_document
from solitaire.accounts.players import find_player
from solitaire.api.bodies import body
from solitaire.api.paging import in_order, newest_first
from solitaire.api.throttle import spend

from .. import clubs, serializers
from ..club_documents import club_document, invitation_document
from ..models import Club


class ClubsView(APIView):
    def get(self, request: Request) -> Response:
        """Your clubs."""
        player = signed_in(request)
        return newest_first(request, clubs.clubs_of(player), lambda c: club_document(c, player))

    def post(self, request: Request) -> Response:
        """Found a private club, with you as its organiser."""
        player = signed_in(request)
        spend("new clubs and seasons", player.pk)
        club = clubs.create_club(player, **body(request, serializers.NewClub))
        return Response(club_document(club, player), 201)


class ClubView(APIView):
    def get(self, request: Request, id: str) -> Response:
        """One of your clubs. Its organiser also sees its `invite`."""
        player = signed_in(request)
        return Response(club_document(clubs.find_club(id, player), player))

    def patch(self, request: Request, id: str) -> Response:
        """Rename the club, or hand it over."""
        club = clubs.edit_club(organised(request, id), **body(request, serializers.ClubChange))
        return Response(club_document(club, signed_in(request)))


class InviteView(APIView):
    def post(self, request: Request, id: str) -> Response:
        """Make a new invitation. The old one stops working."""
        clubs.set_invite(club := organised(request, id), open=True)
        return Response(club_document(club, signed_in(request)))

    def delete(self, request: Request, id: str) -> Response:
        """Withdraw the invitation."""
        clubs.set_invite(organised(request, id), open=False)
        return Response(status=204)


class InvitationView(APIView):
    def get(self, request: Request, invite: str) -> Response:
        """The club that an invitation is to."""
        return Response(invitation_document(clubs.invited_to(invite)))

    def post(self, request: Request, invite: str) -> Response:
        """Accept an invitation."""
        player = signed_in(request)
        clubs.join_club(club := clubs.invited_to(invite), player)
        return Response(club_document(club, player))


class MembersView(APIView):
    def get(self, request: Request, id: str) -> Response:
        """A club's members."""
        members = clubs.find_club(id, signed_in(request)).members
        return in_order(request, members.order_by("username"), player_document)


class MemberView(APIView):
    def delete(self, request: Request, id: str, name: str) -> Response:
        """Leave a club or, as its organiser, remove a member."""
        player = signed_in(request)
        club, member = clubs.find_club(id, player), find_player(name)
        if member != player:
            clubs.require_organiser(club, player)
        clubs.leave_club(club, member)
        return Response(status=204)


def organised(request: Request, id: str) -> Club:
    player = signed_in(request)
    club = clubs.find_club(id, player)
    clubs.require_organiser(club, player)
    return club
