"""The client's methods for series of tournaments."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Literal, cast

from .documents import LeagueStanding, Series
from .tournaments import terms_as_json
from .transport import Transport


class SeriesOfTournaments(Transport):
    """Each method takes a series or its id."""

    def organise_series(
        self,
        name: str,
        starts_at: datetime,
        ends_at: datetime,
        rounds: Sequence[str | Mapping[str, object]],
        *,
        every: Literal["day", "week", "month"],
        time_zone: str,
        **terms: object,
    ) -> Series:
        """The times are those of its first event, and the other terms are as for `organise`."""
        terms |= {"name": name, "every": every, "time_zone": time_zone}
        body = terms_as_json(starts_at=starts_at, ends_at=ends_at, rounds=rounds, **terms)
        return cast(Series, self.post("/series", body))

    def series(self, series: Series | str) -> Series:
        return cast(Series, self.get(_path(series)))

    def my_series(self, *, club: str | None = None) -> Iterator[Series]:
        return self.every("/series", club=club)

    def change_series(self, series: Series | str, **terms: object) -> Series:
        """From its next event on. `paused=False` resumes it."""
        return cast(Series, self.request("PATCH", _path(series), terms_as_json(**terms)))

    def end_series(self, series: Series | str) -> None:
        self.request("DELETE", _path(series), repeatable=True)

    def league(self, series: Series | str, board: str | None = None) -> Iterator[LeagueStanding]:
        return self.every(f"{_path(series)}/standings", board=board)


def _path(series: Series | str) -> str:
    return f"/series/{series if isinstance(series, str) else series['id']}"
