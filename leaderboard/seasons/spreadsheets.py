"""A season's table as CSV."""

from collections.abc import Iterable, Iterator

from solitaire.accounts.names import shown_name

from .models import Season

COLUMNS = ("rank", "player", "points", "days", "wins", "season", "club")


def sheet_of(season: Season) -> Iterator[Iterable[object]]:
    yield COLUMNS
    names = [season.name, season.club.name if season.club else ""]
    table = season.standings.order_by("rank", "player")
    for rank, name, *figures in table.values_list("rank", "player__username", *COLUMNS[2:5]):
        yield [rank, shown_name(name), *figures, *names]
