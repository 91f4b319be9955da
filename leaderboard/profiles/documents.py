"""A player's profile, and their record in the dailies, from verified, unflagged attempts alone."""

from datetime import date
from typing import Annotated, NamedTuple, TypedDict

from django.db.models import Value
from django.db.models.functions import Length, Replace

from games.variants.lookup import in_catalogue_order
from leaderboard.fairplay.flags import fair
from leaderboard.iterables import grouped
from leaderboard.ratings.documents import RatingDocument, rating_document
from solitaire.accounts.documents import PlayerDocument, player_document
from solitaire.accounts.models import Player
from solitaire.api.values import Day, Time, iso

from .race_records import MeetingRecord, record_in
from .streaks import Streak, starts_of, streak
from .tournament_places import TournamentPlace, places_of
from .weeks import WeekRating, monday_of, ratings_by_week


class DayRecord(TypedDict):
    day: Day
    attempts: int
    wins: int


class Totals(TypedDict):
    attempts: int
    wins: int
    win_rate: float
    fewest_moves: int | None
    moves_over_par: float | None


class VariantRecord(Totals):
    variant: str


class WeekRecord(Totals):
    week: Annotated[Day, "Its Monday."]


class DailyRecord(TypedDict):
    streak: Streak
    calendar: list[DayRecord]
    variants: list[VariantRecord]
    weeks: Annotated[list[WeekRecord], "Those with an attempt, oldest first."]


class ProfileDocument(PlayerDocument, DailyRecord):
    joined_at: Time
    ratings: Annotated[dict[str, RatingDocument], "By variant."]
    ratings_by_week: Annotated[dict[str, list[WeekRating]], "By variant, for the last 26 weeks."]
    races: Annotated[MeetingRecord, "Their latest 500."]
    duels: Annotated[MeetingRecord, "Likewise."]
    tournaments: Annotated[list[TournamentPlace], "The latest places, in those that you can list."]


class Played(NamedTuple):
    day: date
    variant: str
    won: bool
    moves: int
    par: int


def profile_document(player: Player, viewer: Player | None) -> ProfileDocument:
    ratings = player.ratings.order_by("-games", "variant")
    return {
        **player_document(player),
        **daily_record(player),
        "joined_at": iso(player.created_at),
        "ratings": {row.variant: rating_document(row) for row in ratings},
        "ratings_by_week": ratings_by_week(player),
        "races": record_in("races", player),
        "duels": record_in("duels", player),
        "tournaments": places_of(player, viewer),
    }


def daily_record(player: Player) -> DailyRecord:
    attempts = player.attempts.filter(contest__daily__isnull=False)
    line = "contest__deal__line"
    par = Length(line) - Length(Replace(line, Value(" "), Value(""))) + 1  # spares fetching lines
    rows = fair(attempts).values_list(
        "contest__daily__day", "contest__variant", "won", "moves", par
    )
    played = sorted(map(Played._make, rows))
    by_day = grouped((game.day, game) for game in played)
    by_week = grouped((monday_of(game.day), game) for game in played)
    by_variant = grouped((game.variant, game) for game in played)
    return {
        "streak": streak(starts_of(player)),
        "calendar": [
            {"day": day.isoformat(), "attempts": len(games), "wins": sum(g.won for g in games)}
            for day, games in by_day.items()
        ],
        "variants": [
            {"variant": id, **_totals(by_variant[id])} for id in in_catalogue_order(by_variant)
        ],
        "weeks": [{"week": day.isoformat(), **_totals(games)} for day, games in by_week.items()],
    }


def _totals(games: list[Played]) -> Totals:
    wins = [game for game in games if game.won]
    over_par = sum(game.moves - game.par for game in wins)
    return {
        "attempts": len(games),
        "wins": len(wins),
        "win_rate": round(len(wins) / len(games), 3),
        "fewest_moves": min((game.moves for game in wins), default=None),
        "moves_over_par": round(over_par / len(wins), 1) if wins else None,
    }
