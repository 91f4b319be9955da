"""A player's profile, and their record in the dailies, from verified, unflagged attempts alone."""

from collections import defaultdict
from datetime import date, datetime
from typing import Annotated, NamedTuple, TypedDict

from django.db.models import Value
from django.db.models.functions import Length, Replace

from games.variants.lookup import in_catalogue_order
from leaderboard.contests.attempts import UNJUDGED
from leaderboard.fairplay.flags import fair
from leaderboard.ratings.documents import RatingDocument, rating_document
from solitaire.accounts.documents import PlayerDocument, player_document
from solitaire.accounts.models import Player
from solitaire.api.values import Day, Time, iso

from .race_records import MeetingRecord, record_in
from .streaks import Start, Streak, streak
from .tournament_places import TournamentPlace, places_of


class DayRecord(TypedDict):
    day: Day
    attempts: int
    wins: int


class VariantRecord(TypedDict):
    variant: str
    attempts: int
    wins: int
    win_rate: float
    fewest_moves: int | None
    moves_over_par: float | None


class DailyRecord(TypedDict):
    streak: Streak
    calendar: list[DayRecord]
    variants: list[VariantRecord]


class ProfileDocument(PlayerDocument, DailyRecord):
    joined_at: Time
    ratings: Annotated[dict[str, RatingDocument], "By variant."]
    races: Annotated[MeetingRecord, "Their latest 500."]
    duels: Annotated[MeetingRecord, "Likewise."]
    tournaments: Annotated[list[TournamentPlace], "The latest places, in those that you can list."]


class Played(NamedTuple):
    day: date
    variant: str
    won: bool
    moves: int
    par: int
    started_at: datetime


def profile_document(player: Player, viewer: Player | None) -> ProfileDocument:
    ratings = player.ratings.order_by("-games", "variant")
    return {
        **player_document(player),
        **daily_record(player),
        "joined_at": iso(player.created_at),
        "ratings": {row.variant: rating_document(row) for row in ratings},
        "races": record_in("races", player),
        "duels": record_in("duels", player),
        "tournaments": places_of(player, viewer),
    }


def daily_record(player: Player) -> DailyRecord:
    attempts = player.attempts.filter(contest__daily__isnull=False)
    line = "contest__deal__line"
    par = Length(line) - Length(Replace(line, Value(" "), Value(""))) + 1  # spares fetching lines
    day, started = "contest__daily__day", "game__created_at"
    rows = fair(attempts).values_list(day, "contest__variant", "won", "moves", par, started)
    starts = [
        Start(at, on, won=False)
        for at, on in attempts.filter(state__in=UNJUDGED).values_list(started, day)
    ]
    by_day, by_variant = defaultdict(list), defaultdict(list)
    for played in sorted(map(Played._make, rows)):
        by_day[played.day].append(played)
        by_variant[played.variant].append(played)
        if played.won:
            starts.append(Start(played.started_at, played.day, won=True))
    return {
        "streak": streak(starts),
        "calendar": [
            {"day": day.isoformat(), "attempts": len(games), "wins": sum(g.won for g in games)}
            for day, games in by_day.items()
        ],
        "variants": [_record(id, by_variant[id]) for id in in_catalogue_order(by_variant)],
    }


def _record(variant: str, games: list[Played]) -> VariantRecord:
    wins = [game for game in games if game.won]
    over_par = sum(game.moves - game.par for game in wins)
    return {
        "variant": variant,
        "attempts": len(games),
        "wins": len(wins),
        "win_rate": round(len(wins) / len(games), 3),
        "fewest_moves": min((game.moves for game in wins), default=None),
        "moves_over_par": round(over_par / len(wins), 1) if wins else None,
    }
