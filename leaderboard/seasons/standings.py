"""A season's table: points from each final daily, or each final event of a series, added up."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from datetime import date
from fractions import Fraction

from django.db import transaction
from django.db.models import F, Q, QuerySet

from leaderboard.boards.models import Board, Row
from leaderboard.dailies.midnights import end_of
from leaderboard.dailies.models import Daily
from leaderboard.fairplay.moderation import counts_in
from leaderboard.series.models import Series
from leaderboard.tournaments import standings as tournaments
from solitaire.jobs.backlogs import Backlog
from solitaire.jobs.registry import nudge
from solitaire.ranking import has_rank, ranks

from .models import Season, Standing
from .points import RULES, Place

TO_COMPUTE = Backlog("season", lambda: Season.objects.filter(changes__gt=F("changes_counted")))


@transaction.atomic(savepoint=False)
def seasons_changed(seasons: QuerySet[Season]) -> None:
    # An UPDATE takes its rows in any order, so two of them could deadlock.
    list(seasons.select_for_update(no_key=True).order_by("pk").values("pk"))
    seasons.update(changes=F("changes") + 1)
    nudge(TO_COMPUTE)


def write_table(season: Season) -> None:
    table = standings_for(season)
    with transaction.atomic():
        # Unless another worker has meanwhile written one that is at least as new.
        older = Season.objects.filter(pk=season.pk, changes_counted__lt=season.changes)
        if older.update(changes_counted=season.changes):
            season.standings.all().delete()
            Standing.objects.bulk_create(table, batch_size=500)


def table_of(season: Season, bots: bool = False) -> QuerySet[Standing]:
    # `in`, since SQLite reads a bare boolean column from no index.
    rows = season.standings.filter(bots__in=[bots])
    return rows.select_related("player").order_by("rank", "player")


def standings_for(season: Season) -> list[Standing]:
    """The people's table, and the bots' by the same rule."""
    return _added_up(season, bots=False) + _added_up(season, bots=True)


def _added_up(season: Season, bots: bool) -> list[Standing]:
    days: dict[int, Counter[Hashable]] = defaultdict(Counter)
    wins: Counter[int] = Counter()
    places = _in_events(season.series, bots) if season.series else _in_dailies(season, bots)
    for player, day, place in places:
        days[player][day] += RULES[season.rule].points(place)
        wins[player] += place.won
    totals = {
        player: sum(points for _, points in played.most_common(season.best_days))
        for player, played in days.items()
    }
    rank = ranks(-points for points in totals.values())
    return [
        Standing(
            season=season,
            player_id=player,
            bots=bots,
            rank=rank[-points],
            points=points,
            days=len(days[player]),
            wins=wins[player],
        )
        for player, points in totals.items()
    ]


def _in_dailies(season: Season, bots: bool) -> Iterator[tuple[int, date, Place]]:
    board = Board.Name.BOTS if bots else RULES[season.rule].board
    dailies = Daily.objects.filter(day__range=(season.first_day, season.last_day))
    if season.variants:
        dailies = dailies.filter(variant__in=season.variants)
    for daily in dailies.exclude(finalised_at=None).select_related("deal"):
        assert daily.deal is not None
        opening = daily.deal.opening
        rows = _field(season).filter(board__contest=daily, board__name=board)
        field = list(rows.values_list("player", "score", "won", "cleared", "revealed"))
        rank = ranks(score for _, score, *_ in field)
        for player, score, won, cleared, revealed in field:
            share = Fraction(cleared - opening.cleared, len(opening.variant.pack) - opening.cleared)
            yield player, daily.day, Place(rank[score], len(field), won, share, revealed)


def _in_events(series: Series, bots: bool) -> Iterator[tuple[int, str, Place]]:
    """The places are those of each event's own standings, and a win is a first place."""
    for event in series.events.exclude(finalised_at=None):
        table = tournaments.ranked(tournaments.table_of(event, bots))
        field = [(rank, row.player_id) for rank, row in table if has_rank(row.results)]
        for rank, player in field:
            yield player, event.id, Place(rank, len(field), won=rank == 1)


def _field(season: Season) -> QuerySet[Row]:
    """A club's season is among those who were its members when it ended, or who are now."""
    if season.club is None:
        return Row.objects.filter(set_aside=False)
    end = max(end_of(season.last_day), season.created_at)
    members = season.club.memberships.filter(
        Q(left_at=None) | Q(left_at__gt=end), joined_at__lte=end
    )
    return Row.objects.filter(counts_in(season.club), player__in=members.values("player"))
