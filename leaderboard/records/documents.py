"""The parts of a record. The long ones are iterators of batches, to be sent as they are read."""

from collections.abc import Iterator, Mapping
from itertools import count, product, takewhile
from typing import Annotated, Any, Literal, TypedDict, cast

from django.db.models import Q, QuerySet
from django.utils import translation

from games.files.exports import logs_of
from games.log.events import Entry, timed_line
from games.log.models import Game
from games.play.documents import player_name
from leaderboard.boards.documents import RowDocument
from leaderboard.boards.models import Board
from leaderboard.boards.reading import Table
from leaderboard.contests.models import Attempt, Contest
from leaderboard.contests.verification import in_time
from leaderboard.dailies.models import Daily
from leaderboard.tournaments.documents import PlacingDocument, placings
from leaderboard.tournaments.models import Entrant, Tournament
from leaderboard.tournaments.standings import those_who_know
from solitaire.api.throttle import Caller
from solitaire.api.values import iso
from solitaire.engine import definition_of, is_shipped
from solitaire.formats.records import (
    FORMAT,
    Exclusion,
    RecordedDeal,
    RecordedGame,
    RecordedRuling,
    RecordedSolution,
    RecordedTerms,
    checksum,
)

ROWS_A_BATCH = 500

Rounds = Mapping[Contest, int]


class RecordDocument(TypedDict):
    format: str
    contest: str
    terms: RecordedTerms
    deals: list[RecordedDeal]
    games: Annotated[list[RecordedGame], "Every verified attempt."]
    solutions: Annotated[list[RecordedSolution], "Those on a daily's `shortest` board."]
    rulings: list[RecordedRuling]
    standings: Annotated[list[RowDocument | PlacingDocument], "Of a daily, its `fair` board."]
    other_boards: dict[str, list[RowDocument]]


def daily_record(daily: Daily, by: Caller) -> dict[str, Any]:
    with translation.override(None):  # a record is the same for everyone
        name = daily.title
    terms: RecordedTerms = {
        "kind": "daily",
        "name": name,
        "starts_at": None,
        "ends_at": iso(daily.final_at),
        "scoring": "moves",
        "scoring_version": 2,
        "seconds": None,
        "undo": True,
        "rounds": 1,
    }
    boards = {board.name: Table.of(board) for board in daily.boards.order_by("name")}
    rows = {name: _rows(table) for name, table in boards.items()}
    solved = Game.objects.filter(pk__in=boards[Board.Name.SHORTEST].rows.values("game"))
    return _record(daily.path, terms, {daily: 1}, by) | {
        "solutions": _solutions(solved, by),
        "rulings": [*_rulings_on_games({daily: 1})],
        "standings": rows.pop(Board.Name.FAIR),
        "other_boards": rows,
    }


def tournament_record(tournament: Tournament, by: Caller) -> dict[str, Any]:
    rounds: Rounds = {round: round.number for round in tournament.rounds.select_related("deal")}
    terms: RecordedTerms = {
        "kind": "tournament",
        "name": tournament.name,
        "starts_at": iso(tournament.starts_at),
        "ends_at": iso(tournament.ends_at),
        "scoring": "time" if tournament.scoring == Tournament.Scoring.TIME else "moves",
        "scoring_version": tournament.scoring_version,
        "seconds": tournament.seconds,
        "undo": tournament.undo,
        "rounds": len(rounds),
    }
    pages = (placings(tournament, None, start, ROWS_A_BATCH) for start in count(0, ROWS_A_BATCH))
    return _record(tournament.path, terms, rounds, by) | {
        "solutions": [],
        "rulings": [*_rulings_on_games(rounds), *_rulings_on_entrants(tournament)],
        "standings": takewhile(bool, pages),
        "other_boards": {},
    }


def _record(path: str, terms: RecordedTerms, rounds: Rounds, by: Caller) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "contest": path,
        "terms": terms,
        "deals": [_deal(contest, number) for contest, number in rounds.items() if contest.deal],
        "games": _games(rounds, by),
    }


def _deal(contest: Contest, number: int) -> RecordedDeal:
    assert contest.deal is not None
    deal, opening = contest.deal, contest.opening
    recorded: RecordedDeal = {
        "round": number,
        "variant": deal.variant,
        "commitment": deal.commitment,
        "seed": None if deal.layout else deal.seed,
        "salt": deal.salt,
        "layout": opening.layout(),
        "redeals_left": opening.redeals_left,
    }
    if not is_shipped(opening.variant):
        recorded["rules"] = definition_of(opening.variant)
    return recorded


def _games(rounds: Rounds, by: Caller) -> Iterator[list[RecordedGame]]:
    for contest, number in rounds.items():
        verified = Game.objects.filter(
            contest=contest.path, attempt__state=Attempt.State.VERIFIED
        ).select_related("attempt__player")
        for batch in logs_of(verified, by):
            yield [_game(game, in_time(game, log), number) for game, log in batch]


def _game(game: Game, log: list[Entry], number: int) -> RecordedGame:
    line, times = timed_line(log)
    return {
        "id": game.id,
        "round": number,
        "player": game.attempt.player.username,
        "division": cast(Any, game.attempt.division),
        "flags": game.attempt.standing_flags,
        "started_at": iso(log[0].at),
        "ended_at": iso(log[-1].at),
        "line": line,
        "times": times,
        "checksum": checksum(line, times),
    }


def _solutions(games: QuerySet[Game], by: Caller) -> Iterator[list[RecordedSolution]]:
    for batch in logs_of(games.select_related("owner"), by):
        lines = ((game, timed_line(log)[0]) for game, log in batch)
        yield [
            {"id": game.id, "player": player_name(game), "line": line, "checksum": checksum(line)}
            for game, line in lines
        ]


def _rows(table: Table) -> Iterator[list[RowDocument]]:
    cursor: str | None = ""
    while cursor is not None:
        rows, cursor = table.page(ROWS_A_BATCH, cursor)
        yield rows


def _rulings_on_games(rounds: Rounds) -> Iterator[RecordedRuling]:
    """Without their reasons, which are for the player alone."""
    verdicts: dict[Exclusion | Literal["cleared"], Q] = {
        "cleared": Q(excused=True),
        Exclusion.DISQUALIFIED: Q(disqualified=True),
        Exclusion.BANNED: Q(player__is_banned=True),
        Exclusion.UNVERIFIED: ~Q(state=Attempt.State.VERIFIED),
    }
    for (contest, number), (verdict, which) in product(rounds.items(), verdicts.items()):
        for name in contest.attempts.filter(which).values_list("player__username", flat=True):
            yield {"player": name, "round": number, "verdict": verdict}


def _rulings_on_entrants(tournament: Tournament) -> Iterator[RecordedRuling]:
    """Whether a player left or was removed is between them and the organisers."""
    played = Attempt.objects.filter(contest__round__tournament=tournament).values("player")
    verdicts = {
        Exclusion.DISQUALIFIED: Q(state=Entrant.State.DISQUALIFIED),
        Exclusion.BANNED: Q(player__is_banned=True),
        Exclusion.WITHDRAWN: Q(state__in=(Entrant.State.LEFT, Entrant.State.REMOVED)),
        Exclusion.KNEW_A_DEAL: Q(player__in=those_who_know(tournament)),
    }
    for verdict, which in verdicts.items():
        entrants = tournament.entrants.filter(which, player__in=played)
        for name in entrants.values_list("player__username", flat=True):
            yield {"player": name, "round": None, "verdict": verdict}
