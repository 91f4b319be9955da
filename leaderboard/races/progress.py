"""How a race stands, for players and spectators alike. It never holds a card."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated, TypedDict

from games.log import store
from leaderboard.contests.documents import DealIsLate
from leaderboard.contests.models import Attempt
from leaderboard.contests.presence import pulses
from leaderboard.contests.progress import SoFar, so_far
from solitaire.accounts.models import Player
from solitaire.api.values import Time, iso
from solitaire.ranking import by_first_to_win, ranks

from .models import Race, Status


class RacerDocument(TypedDict):
    player: str
    bot: bool
    rank: int | None
    cleared: int
    revealed: int
    moves: int
    finished: Annotated[bool, "The last player may still be playing when the race is final."]
    away: Annotated[bool, "They have not finished, and have not been seen for 12 s."]
    won: bool
    seconds: float | None
    game: str | None
    flags: Annotated[list[str], "As on a daily's boards. They change no rank in a race."]
    struck_out: Annotated[bool, "Disqualified or banned, and so without a rank."]


class RaceDocument(TypedDict):
    id: str
    variant: str
    status: Status
    host: str
    seconds: int
    public: bool
    waiting_for_deal: bool
    deal_is_late: DealIsLate
    starts_at: Annotated[Time | None, "When the cards are shown."]
    deadline: Time | None
    par: int | None
    seed: str | None
    solver_game: str | None
    rematch: Annotated[str | None, "The id of the race that follows."]
    rematch_host: Annotated[str | None, "Who hosts that race, while it can be joined."]
    players: list[RacerDocument]
    joined: bool
    game: Annotated[str | None, "The id of your own game, once the cards are shown."]


@dataclass(frozen=True)
class Progress:
    """Read once for all who watch; `document` adds what is each viewer's own."""

    race: Race
    racers: list[RacerDocument]
    games: dict[int, str | None]  # by player

    def document(self, viewer: Player | None) -> RaceDocument:
        race, deal = self.race, self.race.deal
        lobby = race.rematch if race.rematch and not race.rematch.started else None
        return {
            "id": race.code,
            "variant": race.variant,
            "status": race.status,
            "host": race.host.username,
            "seconds": race.seconds,
            "public": race.public,
            "waiting_for_deal": race.started and deal is None,
            "deal_is_late": race.deal_is_late,
            "starts_at": iso(race.starts_at),
            "deadline": iso(race.deadline),
            "par": deal.par if deal else None,
            "seed": deal.seed or None if deal and race.is_final else None,
            "solver_game": race.solver_game_id,
            "rematch": race.rematch.code if race.rematch else None,
            "rematch_host": lobby.host.username if lobby else None,
            "players": self.racers,
            "joined": viewer is not None and viewer.pk in self.games,
            "game": self.games.get(viewer.pk) if viewer else None,
        }


def versions(codes: Collection[str]) -> dict[str, int]:
    """For each race, a number that rises with every change and move, and as time passes."""
    seats = Attempt.objects.filter(contest__race__code__in=codes)
    found: dict[str, int] = {}
    columns = ("contest__race__code", "contest__race__version", store.last_seq("game"))
    for code, version, seq, deadline in seats.values_list(*columns, "game__deadline"):
        found[code] = found.get(code, version) + (seq or 0) + pulses(deadline)
    return found


def progress_of(race: Race) -> Progress:
    seats = race.attempts.select_related("player", "game").annotate(last_seq=store.last_seq("game"))
    standing = {seat: so_far(seat, seat.last_seq) for seat in seats.order_by("pk")}
    ranked = [seat for seat in standing if seat.game and not seat.is_struck_out]
    scores = {seat: by_first_to_win(standing[seat].tally) for seat in ranked}
    rank = ranks(scores.values())
    places = {seat: max(rank[score], 2 if seat.is_late else 1) for seat, score in scores.items()}
    racers = [_racer(race, seat, progress, places.get(seat)) for seat, progress in standing.items()]
    racers.sort(key=lambda racer: racer["rank"] or len(standing) + 1)
    return Progress(race, racers, {seat.player_id: seat.game_id for seat in standing})


def _racer(race: Race, seat: Attempt, progress: SoFar, rank: int | None) -> RacerDocument:
    result, finished, away = progress
    return {
        "player": seat.player.username,
        "bot": seat.player.is_bot,
        "rank": rank,
        "cleared": result.cleared,
        "revealed": result.revealed,
        "moves": result.moves,
        "finished": finished,
        "away": away,
        "won": result.won,
        "seconds": result.seconds if finished else None,
        "game": seat.game_id if race.is_final and finished else None,
        "flags": seat.standing_flags,
        "struck_out": seat.game is not None and rank is None,
    }
