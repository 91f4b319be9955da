"""The client's methods for the inbox and for Web Push."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypedDict, cast

from .transport import Transport


class InboxItem(TypedDict):
    id: int
    kind: str
    text: str
    path: str
    player: str | None
    result: str | None
    read: bool
    created_at: str


class PushSubscription(TypedDict):
    id: str
    host: str
    kinds: list[str]
    hour: int
    time_zone: str
    language: str
    next_reminder_at: str | None
    failing_since: str | None
    created_at: str


class Reminders(Transport):
    def inbox(self) -> Iterator[InboxItem]:
        return self.every("/me/inbox")

    def unread(self) -> int:
        return int(self.get("/me/inbox/unread")["unread"])

    def mark_read(self, through: int | None = None) -> None:
        """All items, or those up to the one with this id."""
        body = {} if through is None else {"through": through}
        self.post("/me/inbox/read", body, repeatable=True)

    def push_key(self) -> str:
        return str(self.get("/push/key")["public_key"])

    def subscribe_to_push(
        self, endpoint: str, keys: Mapping[str, str], kinds: Sequence[str], **terms: object
    ) -> PushSubscription:
        body = {"endpoint": endpoint, "keys": dict(keys), "kinds": list(kinds), **terms}
        return cast(PushSubscription, self.post("/push/subscriptions", body, repeatable=True))

    def push_subscriptions(self) -> Iterator[PushSubscription]:
        return self.every("/push/subscriptions")

    def send_test_push(self, id: str) -> None:
        self.post(f"/push/subscriptions/{id}/test")

    def unsubscribe_from_push(self, id: str) -> None:
        self.request("DELETE", f"/push/subscriptions/{id}")
