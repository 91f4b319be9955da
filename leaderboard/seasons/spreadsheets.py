"""A season's table as CSV."""

from collections.abc import Iterable, Iterator

from solitaire.accounts.names import shown_name

from .models import Season
from .standings import table_of

COLUMNS = ("rank", "player", "points", "days", "wins", "season", "club")


def sheet_of(season: Season, bots: bool) -> Iterator[Iterable[object]]:
    yield COLUMNS
    names = [season.name, season.club.name if season.club else ""]
    table = table_of(season, bots)
    for rank, name, *figures in table.values_list("rank", "player__username", *COLUMNS[2:5]):
        yield [rank, shown_name(name), *figures, *names]
