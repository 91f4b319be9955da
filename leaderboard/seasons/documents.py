from collections.abc import Iterable, Iterator
from typing import Annotated, TypedDict

from solitaire.accounts.names import shown_name
from solitaire.api.values import Day

from .models import Season, Standing
from .standings import table_of


class SeasonDocument(TypedDict):
    id: str
    club: str | None
    name: str
    first_day: Day
    last_day: Day
    variants: Annotated[list[str], "Empty for every daily."]
    best_days: Annotated[int | None, "Only this many of a player's days count."]
    rule: Annotated[int, "The version of the points rule."]
    up_to_date: Annotated[bool, "False while its table is being computed again."]


class StandingDocument(TypedDict):
    rank: int
    player: str
    points: int
    days: int
    wins: int


def season_document(season: Season) -> SeasonDocument:
    return {
        "id": season.id,
        "club": season.club_id,
        "name": season.name,
        "first_day": season.first_day.isoformat(),
        "last_day": season.last_day.isoformat(),
        "variants": season.variants,
        "best_days": season.best_days,
        "rule": season.rule,
        "up_to_date": season.changes == season.changes_counted,
    }


def standing_document(standing: Standing) -> StandingDocument:
    return {
        "rank": standing.rank,
        "player": standing.player.username,
        "points": standing.points,
        "days": standing.days,
        "wins": standing.wins,
    }


def sheet_of(season: Season, bots: bool) -> Iterator[Iterable[object]]:
    """The table for a spreadsheet."""
    yield "rank", "player", "points", "days", "wins", "season", "club"
    names = season.name, season.club.name if season.club else ""
    rows = table_of(season, bots).values_list("rank", "player__username", "points", "days", "wins")
    for rank, name, *figures in rows:
        yield rank, shown_name(name), *figures, *names
