from typing import Annotated, TypedDict

from solitaire.api.values import Time, iso

from .models import InboxItem, Kind, PushSubscription
from .wording import words_of


class InboxItemDocument(TypedDict):
    id: int
    kind: Kind
    text: Annotated[str, "A sentence for a person. A program should act on `kind`."]
    path: Annotated[str, "Of the page that it leads to."]
    player: Annotated[str | None, "The challenger, or the opponent."]
    result: Annotated[InboxItem.Result | None, "A duel's, as it became final."]
    read: bool
    created_at: Time


class UnreadDocument(TypedDict):
    unread: int
    paths: Annotated[list[str], "Where the latest 20 of them lead."]


class PushKeyDocument(TypedDict):
    public_key: Annotated[str, "The `applicationServerKey` to subscribe with, in base64url."]


class PushSubscriptionDocument(TypedDict):
    id: str
    host: Annotated[str, "Of the push service. The rest of the endpoint is a secret."]
    kinds: list[Kind]
    hour: int
    time_zone: str
    language: str
    next_reminder_at: Time | None
    failing_since: Time | None
    created_at: Time


def item_document(item: InboxItem) -> InboxItemDocument:
    return {
        "id": item.pk,
        "kind": Kind(item.kind),
        "text": words_of(item),
        "path": item.path,
        "player": item.other.username if item.other else None,
        "result": InboxItem.Result(item.result) if item.result else None,
        "read": item.is_read,
        "created_at": iso(item.created_at),
    }


def subscription_document(subscription: PushSubscription) -> PushSubscriptionDocument:
    return {
        "id": subscription.id,
        "host": subscription.host,
        "kinds": [Kind(kind) for kind in subscription.kinds],
        "hour": subscription.hour,
        "time_zone": subscription.time_zone,
        "language": subscription.language,
        "next_reminder_at": iso(subscription.remind_at),
        "failing_since": iso(subscription.failing_since),
        "created_at": iso(subscription.created_at),
    }
