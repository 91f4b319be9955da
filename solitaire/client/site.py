"""The client's methods for the site itself."""

from collections.abc import Iterator
from datetime import date
from typing import Literal, TypedDict, cast

from .transport import Transport


class Site(TypedDict):
    name: str
    time_zone: str
    welcome: str | None
    contact: str | None
    accent: str | None
    logo: str | None
    announcement: dict[str, str] | None
    pages: list[dict[str, str]]
    featured: list[str]
    joining: Literal["open", "invitation", "closed"]
    guests_welcome: bool


class SiteInvitation(TypedDict):
    code: str
    url: str
    label: str
    uses: int
    most_uses: int | None
    last_day: str | None
    revoked: bool
    created_at: str


class Sites(Transport):
    def site(self) -> Site:
        return cast(Site, self.get("/site"))

    def invite(
        self, label: str, *, most_uses: int | None = None, last_day: date | None = None
    ) -> SiteInvitation:
        """For the site's staff. Without a `last_day`, the link works for 30 days."""
        body = {"label": label, "most_uses": most_uses}
        body |= {"last_day": last_day.isoformat()} if last_day else {}
        return cast(SiteInvitation, self.post("/site/invitations", body))

    def invitations(self) -> Iterator[SiteInvitation]:
        return self.every("/site/invitations")

    def revoke_invitation(self, code: str) -> None:
        self.request("DELETE", f"/site/invitations/{code}", repeatable=True)
