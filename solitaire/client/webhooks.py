"""The client's methods for webhooks."""

from collections.abc import Iterator, Sequence
from typing import NotRequired, TypedDict, cast

from .transport import Transport


class Webhook(TypedDict):
    id: str
    label: str
    url: str
    format: str
    events: list[str]
    variants: list[str]
    public_tournaments: bool
    active: bool
    failing_since: str | None
    created_at: str
    secret: NotRequired[str]


class Delivery(TypedDict):
    id: str
    event: str
    subject: str | None
    status: str
    tries: int
    next_try_at: str | None
    answer: int | None
    error: str | None
    created_at: str


class Webhooks(Transport):
    """Each method takes a webhook or its id."""

    def new_webhook(self, url: str, events: Sequence[str], **terms: object) -> Webhook:
        """Keep its `secret`, which no other answer has."""
        return cast(Webhook, self.post("/webhooks", {"url": url, "events": list(events), **terms}))

    def webhooks(self) -> Iterator[Webhook]:
        return self.every("/webhooks")

    def webhook(self, webhook: Webhook | str) -> Webhook:
        return cast(Webhook, self.get(_path(webhook)))

    def change_webhook(self, webhook: Webhook | str, **terms: object) -> Webhook:
        return cast(Webhook, self.request("PATCH", _path(webhook), terms, repeatable=True))

    def delete_webhook(self, webhook: Webhook | str) -> None:
        self.request("DELETE", _path(webhook))

    def ping_webhook(self, webhook: Webhook | str) -> Delivery:
        return cast(Delivery, self.post(f"{_path(webhook)}/ping"))

    def deliveries(self, webhook: Webhook | str) -> Iterator[Delivery]:
        return self.every(f"{_path(webhook)}/deliveries")


def _path(webhook: Webhook | str) -> str:
    return f"/webhooks/{webhook if isinstance(webhook, str) else webhook['id']}"
