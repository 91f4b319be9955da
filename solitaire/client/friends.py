"""The client's methods for following and blocking."""

from collections.abc import Iterator

from .documents import Player
from .transport import Transport


class Friends(Transport):
    def follow(self, player: str) -> None:
        self.post(f"/me/following/{player}", repeatable=True)

    def unfollow(self, player: str) -> None:
        self.request("DELETE", f"/me/following/{player}", repeatable=True)

    def following(self) -> Iterator[Player]:
        return self.every("/me/following")

    def block(self, player: str) -> None:
        self.post(f"/me/blocks/{player}", repeatable=True)

    def unblock(self, player: str) -> None:
        self.request("DELETE", f"/me/blocks/{player}", repeatable=True)

    def blocks(self) -> Iterator[Player]:
        return self.every("/me/blocks")
