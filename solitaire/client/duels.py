"""The client's methods for duels and ratings."""

from collections.abc import Iterator
from typing import cast

from .documents import Duel, RatedPlayer
from .transport import Transport


class Duels(Transport):
    def play_someone(self, variant: str) -> Duel:
        """Your duel, as soon as it has your `game`."""
        return self._dealt(self.post("/duels", {"variant": variant}, repeatable=True)["id"])

    def duel_again(self, duel: Duel) -> Duel:
        """The same, for a rematch."""
        return self._dealt(self.post(f"/duels/{duel['id']}/rematch", repeatable=True)["id"])

    def duel(self, id: str) -> Duel:
        return cast(Duel, self.get(f"/duels/{id}"))

    def duels(self) -> Iterator[Duel]:
        return self.every("/me/duels")

    def ratings(self, variant: str, *, bots: bool = False) -> Iterator[RatedPlayer]:
        return self.every(f"/ratings/{variant}", bots=bots)

    def _dealt(self, id: str) -> Duel:
        def dealt() -> Duel | None:
            return duel if (duel := self.duel(id))["game"] else None

        return self._until(dealt, "The duel has not begun")
