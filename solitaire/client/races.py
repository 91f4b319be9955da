"""The client's methods for races."""

from collections.abc import Iterator
from typing import cast

from .documents import Race, RaceSummary
from .transport import Transport

AnyRace = Race | RaceSummary | str


class Races(Transport):
    def new_race(self, variant: str, *, seconds: int = 600, public: bool = False) -> Race:
        body = {"variant": variant, "seconds": seconds, "public": public}
        return cast(Race, self.post("/races", body))

    def race(self, race: AnyRace) -> Race:
        return cast(Race, self.get(_path(race)))

    def public_races(self) -> Iterator[RaceSummary]:
        return self.every("/races")

    def my_races(self) -> Iterator[RaceSummary]:
        return self.every("/me/races")

    def join_race(self, race: AnyRace) -> Race:
        return cast(Race, self.post(f"{_path(race)}/join", repeatable=True))

    def leave_race(self, race: AnyRace) -> None:
        self.post(f"{_path(race)}/leave")

    def remove_racer(self, race: AnyRace, player: str) -> None:
        self.request("DELETE", f"{_path(race)}/players/{player}")

    def start_race(self, race: AnyRace) -> Race:
        return cast(Race, self.post(f"{_path(race)}/start", repeatable=True))

    def rematch(self, race: AnyRace) -> Race:
        return cast(Race, self.post(f"{_path(race)}/rematch", repeatable=True))


def _path(race: AnyRace) -> str:
    return f"/races/{race if isinstance(race, str) else race['id']}"
