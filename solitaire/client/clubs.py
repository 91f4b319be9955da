"""The client's methods for clubs."""

from collections.abc import Iterator
from typing import cast

from .documents import Club, Player
from .transport import Transport


class Clubs(Transport):
    def new_club(self, name: str) -> Club:
        return cast(Club, self.post("/clubs", {"name": name}))

    def change_club(self, club: Club | str, **terms: str) -> Club:
        """Its `name`, `description`, `notice` or `organiser`."""
        return cast(Club, self.request("PATCH", _path(club), terms))

    def clubs(self) -> Iterator[Club]:
        return self.every("/clubs")

    def join_club(self, invite: str) -> Club:
        return cast(Club, self.post(f"/invitations/{invite}", repeatable=True))

    def remove_member(self, club: Club | str, player: str, *, close: bool = False) -> None:
        """With your own name, leave. The last member must say that the club may `close`."""
        self.request("DELETE", f"{_path(club)}/members/{player}", query={"close": close})

    def name_co_organiser(self, club: Club | str, player: str) -> Club:
        return cast(Club, self.post(f"{_path(club)}/co-organisers/{player}", repeatable=True))

    def dismiss_co_organiser(self, club: Club | str, player: str) -> None:
        self.request("DELETE", f"{_path(club)}/co-organisers/{player}", repeatable=True)

    def bar(self, club: Club | str, player: str) -> None:
        self.post(f"{_path(club)}/bars/{player}", repeatable=True)

    def lift_bar(self, club: Club | str, player: str) -> None:
        self.request("DELETE", f"{_path(club)}/bars/{player}", repeatable=True)

    def barred(self, club: Club | str) -> Iterator[Player]:
        return self.every(f"{_path(club)}/bars")


def _path(club: Club | str) -> str:
    return f"/clubs/{club if isinstance(club, str) else club['id']}"
