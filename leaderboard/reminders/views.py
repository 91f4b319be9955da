from rest_framework.request import Request
from rest_framework.views import APIView

from solitaire.accounts.authentication import credential_of
from solitaire.accounts.models import Player
from solitaire.api.bodies import Checked, Query
from solitaire.api.paging import CursorQuery, Page, newest_first
from solitaire.api.problems import NotFound
from solitaire.api.routes import route
from solitaire.api.scopes import ACCOUNT, PLAY

from .documents import (
    InboxItemDocument,
    PushKeyDocument,
    PushSubscriptionDocument,
    UnreadDocument,
    item_document,
    subscription_document,
)
from .inbox import inbox_of, mark_read, unread_document
from .models import PushSubscription
from .serializers import ItemsRead, NewPushSubscription
from .subscriptions import find_subscription, require_push, send_test, subscribe
from .web_push import public_key

CHANGES = "push changes and tests"


class InboxView(APIView):
    @route("list_inbox", query=CursorQuery)
    def get(self, player: Player, query: Query) -> Page[InboxItemDocument]:
        """Your inbox, newest first. Listing it marks nothing as read."""
        return newest_first(query, inbox_of(player), item_document)


class UnreadView(APIView):
    @route("count_unread")
    def get(self, player: Player) -> UnreadDocument:
        """How many items of your inbox are unread."""
        return unread_document(player.pk)


class ReadView(APIView):
    @route("mark_read", scope=PLAY, body=ItemsRead)
    def post(self, player: Player, body: Checked) -> UnreadDocument:
        """Mark items as read: with `{}`, all of them."""
        mark_read(player, **body)
        return unread_document(player.pk)


class PushKeyView(APIView):
    @route("get_push_key", NotFound)
    def get(self) -> PushKeyDocument:
        """The site's public key for Web Push."""
        require_push()
        return {"public_key": public_key()}


class SubscriptionsView(APIView):
    @route("list_push_subscriptions", scope=ACCOUNT, query=CursorQuery)
    def get(self, player: Player, query: Query) -> Page[PushSubscriptionDocument]:
        """The browsers that get your pushes."""
        return newest_first(query, player.push_subscriptions.all(), subscription_document)

    @route("subscribe_to_push", NotFound, scope=ACCOUNT, spends=CHANGES, body=NewPushSubscription)
    def post(self, request: Request, player: Player, body: Checked) -> PushSubscriptionDocument:
        """Have pushes sent to a browser, or change what it is sent.

        The subscription ends with the session or token that made it.
        """
        site = f"{request.scheme}://{request.get_host()}"[:300]
        return subscription_document(
            subscribe(player, credential=credential_of(request), site=site, **body)
        )


class SubscriptionView(APIView):
    @route("unsubscribe_from_push", scope=ACCOUNT, subscription=find_subscription)
    def delete(self, subscription: PushSubscription) -> None:
        """Stop all pushes to a browser."""
        subscription.delete()


class TestView(APIView):
    @route("send_test_push", scope=ACCOUNT, spends=CHANGES, subscription=find_subscription)
    def post(self, subscription: PushSubscription) -> None:
        """Have a test pushed to a browser."""
        send_test(subscription)
