from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, TypedDict, TypeVar

from leaderboard.boards.serializers import wants_bots
from solitaire.accounts.models import Player
from solitaire.accounts.names import name_in_a_file
from solitaire.api.bodies import Query
from solitaire.api.paging import Ranking, in_order
from solitaire.api.values import Day

from .models import Season, Standing
from .standings import table_of

D = TypeVar("D")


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


class LeagueStandingDocument(TypedDict):
    rank: int
    player: str
    points: int
    events: Annotated[int, "Those in which they were ranked."]
    wins: Annotated[int, "First places."]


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


def league_standing_document(standing: Standing) -> LeagueStandingDocument:
    return {
        "rank": standing.rank,
        "player": standing.player.username,
        "points": standing.points,
        "events": standing.days,
        "wins": standing.wins,
    }


def ranking(
    season: Season, viewer: Player | None, query: Query, document: Callable[[Standing], D]
) -> Ranking[D]:
    """A page of its table, with the viewer's own row."""
    table = table_of(season, wants_bots(query))
    mine = table.filter(player=viewer).first() if viewer else None
    rows = in_order(query, table, document)
    return {**rows, "total": table.count(), "me": document(mine) if mine else None}


def sheet_of(season: Season, bots: bool) -> Iterator[Iterable[object]]:
    """The table for a spreadsheet."""
    if season.series_id:
        yield "rank", "player", "points", "events", "wins", "series"
        names = [season.name]
    else:
        yield "rank", "player", "points", "days", "wins", "season", "club"
        names = [season.name, season.club.name if season.club else ""]
    rows = table_of(season, bots).values_list("rank", "player__username", "points", "days", "wins")
    for rank, name, *figures in rows:
        yield rank, name_in_a_file(name), *figures, *names
