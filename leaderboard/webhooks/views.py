"""All need the `account` scope: a webhook outlives its token, and a chat's address is a secret."""

from rest_framework.request import Request
from rest_framework.views import APIView

from solitaire.accounts.models import Player
from solitaire.api.bodies import Checked, Query
from solitaire.api.paging import CursorQuery, Page, newest_first
from solitaire.api.problems import Closed, NotFound
from solitaire.api.routes import Accepted, Created, route
from solitaire.api.scopes import ACCOUNT

from .documents import (
    DeliveryDocument,
    RegisteredWebhookDocument,
    WebhookDocument,
    delivery_document,
    webhook_document,
)
from .models import Webhook
from .registrations import change, find_webhook, ping, register
from .serializers import NewWebhook, WebhookChange

CHANGES = "webhook changes and tests"


class WebhooksView(APIView):
    @route("list_webhooks", scope=ACCOUNT, query=CursorQuery)
    def get(self, player: Player, query: Query) -> Page[WebhookDocument]:
        """Your webhooks."""
        return newest_first(query, player.webhooks.all(), webhook_document)

    @route("create_webhook", NotFound, scope=ACCOUNT, spends=CHANGES, body=NewWebhook)
    def post(
        self, request: Request, player: Player, body: Checked
    ) -> Created[RegisteredWebhookDocument]:
        """Have events sent to an address. They are signed as Standard Webhooks, with `secret`."""
        webhook = register(player, site=f"{request.scheme}://{request.get_host()}"[:300], **body)
        return Created({**webhook_document(webhook), "secret": webhook.secret})


class WebhookView(APIView):
    @route("get_webhook", scope=ACCOUNT, webhook=find_webhook)
    def get(self, webhook: Webhook) -> WebhookDocument:
        """One of your webhooks."""
        return webhook_document(webhook)

    @route(
        "change_webhook", scope=ACCOUNT, spends=CHANGES, webhook=find_webhook, body=WebhookChange
    )
    def patch(self, webhook: Webhook, body: Checked) -> WebhookDocument:
        """Rename it, change what it is sent, or switch it on or off."""
        change(webhook, **body)
        return webhook_document(webhook)

    @route("delete_webhook", scope=ACCOUNT, webhook=find_webhook)
    def delete(self, webhook: Webhook) -> None:
        """Delete it, with its deliveries."""
        webhook.delete()


class DeliveriesView(APIView):
    @route("list_deliveries", scope=ACCOUNT, webhook=find_webhook, query=CursorQuery)
    def get(self, webhook: Webhook, query: Query) -> Page[DeliveryDocument]:
        """A webhook's deliveries of the last two weeks, newest first."""
        return newest_first(query, webhook.deliveries.all(), delivery_document)


class PingView(APIView):
    @route("ping_webhook", Closed, scope=ACCOUNT, spends=CHANGES, webhook=find_webhook)
    def post(self, webhook: Webhook) -> Accepted[DeliveryDocument]:
        """Have a test sent to it."""
        return Accepted(delivery_document(ping(webhook)))
