from typing import Annotated, TypedDict

from solitaire.api.values import Time, iso

from .models import Delivery, Topic, Webhook


class WebhookDocument(TypedDict):
    id: str
    label: str
    url: str
    format: Webhook.Format
    events: list[Topic]
    variants: Annotated[list[str], "Whose dailies. None means all."]
    public_tournaments: bool
    active: Annotated[bool, "It is switched off by you, by long failure, or once it is gone."]
    failing_since: Time | None
    created_at: Time


class RegisteredWebhookDocument(WebhookDocument):
    secret: Annotated[str, "For checking signatures. It is shown only now."]


class DeliveryDocument(TypedDict):
    id: Annotated[str, "Its `webhook-id` header, which is the same on every try."]
    event: Topic
    subject: Annotated[str | None, "The path of its daily or tournament."]
    status: Delivery.Status
    tries: int
    next_try_at: Time | None
    answer: Annotated[int | None, "The HTTP status of the last try."]
    error: Annotated[str | None, "What was wrong with the last try."]
    created_at: Time


def webhook_document(webhook: Webhook) -> WebhookDocument:
    return {
        "id": webhook.id,
        "label": webhook.label,
        "url": webhook.url,
        "format": Webhook.Format(webhook.format),
        "events": [Topic(event) for event in webhook.events],
        "variants": webhook.variants,
        "public_tournaments": webhook.public_tournaments,
        "active": webhook.active,
        "failing_since": iso(webhook.failing_since),
        "created_at": iso(webhook.created_at),
    }


def delivery_document(delivery: Delivery) -> DeliveryDocument:
    return {
        "id": delivery.id,
        "event": Topic(delivery.topic),
        "subject": delivery.subject or None,
        "status": Delivery.Status(delivery.status),
        "tries": delivery.tries,
        "next_try_at": iso(delivery.due_at) if delivery.status == Delivery.Status.PENDING else None,
        "answer": delivery.answer,
        "error": delivery.local_error or None,
        "created_at": iso(delivery.created_at),
    }
