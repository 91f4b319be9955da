from rest_framework.views import APIView

from solitaire.accounts.documents import PlayerDocument, player_document
from solitaire.accounts.models import Player
from solitaire.accounts.players import find_player
from solitaire.api.bodies import Query
from solitaire.api.paging import OffsetQuery, Page, in_order
from solitaire.api.problems import Forbidden, Invalid
from solitaire.api.routes import route
from solitaire.api.scopes import PLAY

from .relations import block, blocked_by, follow, followed_by, unblock, unfollow

CHANGES = "follows and blocks"


class FollowingView(APIView):
    @route("list_following", query=OffsetQuery)
    def get(self, player: Player, query: Query) -> Page[PlayerDocument]:
        """Those whom you follow, by name. Only you see this list."""
        return in_order(query, followed_by(player), player_document)


class FollowView(APIView):
    @route("follow_player", Invalid, Forbidden, scope=PLAY, spends=CHANGES, other=find_player)
    def post(self, player: Player, other: Player) -> None:
        """Follow a registered player. They are not told, and doing so again changes nothing."""
        follow(player, other)

    @route("unfollow_player", scope=PLAY, other=find_player)
    def delete(self, player: Player, other: Player) -> None:
        """Stop following a player, if you do."""
        unfollow(player, other)


class BlocksView(APIView):
    @route("list_blocks", query=OffsetQuery)
    def get(self, player: Player, query: Query) -> Page[PlayerDocument]:
        """Those whom you have blocked, by name. Only you see this list."""
        return in_order(query, blocked_by(player), player_document)


class BlockView(APIView):
    @route("block_player", Invalid, Forbidden, scope=PLAY, spends=CHANGES, other=find_player)
    def post(self, player: Player, other: Player) -> None:
        """Stop a player from challenging you, following you or being matched with you.

        They are not told. If you follow them, that ends.
        """
        block(player, other)

    @route("unblock_player", scope=PLAY, other=find_player)
    def delete(self, player: Player, other: Player) -> None:
        """Lift your block of a player, if there is one."""
        unblock(player, other)
