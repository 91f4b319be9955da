"""The client's methods for duels and ratings."""

from collections.abc import Iterator
from typing import cast

from .documents import Challenge, Duel, HeadToHead, RatedPlayer
from .transport import Transport


class Duels(Transport):
    def play_someone(self, variant: str) -> Duel:
        """Your duel, as soon as it has your `game`."""
        return self._dealt(self.post("/duels", {"variant": variant}, repeatable=True)["id"])

    def duel_again(self, duel: Duel) -> Duel:
        """The same, for a rematch."""
        return self._dealt(self.post(f"/duels/{duel['id']}/rematch", repeatable=True)["id"])

    def challenge_player(self, variant: str, opponent: str | None = None) -> Duel:
        """The same, for a challenge. With no opponent, it is for whoever you give its id."""
        body = {"variant": variant, "opponent": opponent, "link": opponent is None}
        return self._dealt(self.post("/duels", body, repeatable=True)["id"])

    def challenges(self) -> Iterator[Challenge]:
        """Those that wait for your answer."""
        return self.every("/me/challenges")

    def accept_challenge(self, id: str) -> Duel:
        return cast(Duel, self.post(f"/duels/{id}/accept", repeatable=True))

    def decline_challenge(self, id: str) -> None:
        self.post(f"/duels/{id}/decline")

    def withdraw_challenge(self, id: str) -> None:
        self.request("DELETE", f"/duels/{id}")

    def take_challenges(self, *, following_only: bool) -> None:
        body = {"following_only": following_only}
        self.request("PUT", "/me/challenges/settings", body, repeatable=True)

    def record_against(self, player: str) -> HeadToHead:
        return cast(HeadToHead, self.get(f"/me/duels/against/{player}"))

    def duel(self, id: str) -> Duel:
        return cast(Duel, self.get(f"/duels/{id}"))

    def duels(self) -> Iterator[Duel]:
        return self.every("/me/duels")

    def ratings(self, variant: str, *, bots: bool = False) -> Iterator[RatedPlayer]:
        return self.every(f"/ratings/{variant}", bots=bots)

    def _dealt(self, id: str) -> Duel:
        dealt = self._poll(f"/duels/{id}", lambda duel: duel["game"], "The duel has not begun")
        return cast(Duel, dealt)
