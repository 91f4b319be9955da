"""Apps, which sign players in by OAuth."""

from collections.abc import Iterator
from typing import TypedDict, cast

from .transport import Transport


class App(TypedDict):
    id: str
    name: str
    redirect_uris: list[str]
    created_at: str


class Apps(Transport):
    def register_app(self, name: str, *redirect_uris: str) -> App:
        return cast(App, self.post("/apps", {"name": name, "redirect_uris": redirect_uris}))

    def apps(self) -> Iterator[App]:
        """Those that you have registered."""
        return self.every("/apps")

    def delete_app(self, id: str) -> None:
        self.request("DELETE", f"/apps/{id}")

    def revoke_app(self, id: str) -> None:
        """Take back what you have allowed anyone's app."""
        self.request("DELETE", f"/apps/{id}/tokens")
