"""Dailies, results and solutions, as the API shows them."""

from typing import Annotated, Literal, TypedDict

from games.documents import Par, Revealed
from solitaire.accounts.models import Player
from solitaire.api.values import Day, Time, iso
from solitaire.engine import VARIANTS

from .dailies import commitment
from .models import Attempt, Board, Daily, Row, Solution


class AttemptDocument(TypedDict):
    contest: str
    game: str | None
    state: Attempt.State
    division: Attempt.Division
    disqualified: bool
    won: bool | None
    cleared: int | None
    moves: int | None


class DailyDocument(TypedDict):
    day: Day
    variant: str
    name: str
    status: Literal["preparing", "open", "closed", "final"]
    closes_at: Time
    final_at: Time
    commitment: Annotated[str | None, "The hex SHA-256 of `{variant}:{seed}`."]
    seed: Annotated[str | None, "Once it is final."]
    par: Par
    solver_game: Annotated[str | None, "The id of the solver's replay, once it is final."]
    players: Annotated[int, "On the `ranked` board."]
    attempt: AttemptDocument | None


class SolutionDocument(TypedDict):
    id: str
    day: Day
    variant: str
    status: Solution.Status
    moves: int
    game: Annotated[str | None, "The id of its replay, once it is accepted."]
    detail: Annotated[str | None, "Why it was rejected."]
    index: Annotated[int | None, "The move at fault, from 0."]
    created_at: Time


class RowDocument(TypedDict):
    rank: int
    player: str
    won: bool
    cleared: int
    revealed: Revealed
    moves: int
    seconds: int | None
    game: Annotated[str | None, "Others' games are `null` until the daily is final."]


class WinCount(TypedDict):
    moves: int
    players: int


class DistributionDocument(TypedDict):
    wins: list[WinCount]
    total: Annotated[int, "Everyone on the board, winner or not."]


def daily_document(daily: Daily, viewer: Player | None) -> DailyDocument:
    attempt = daily.attempts.filter(player=viewer).first() if viewer else None
    return {
        "day": daily.day.isoformat(),
        "variant": daily.variant,
        "name": VARIANTS[daily.variant].name,
        "status": daily.status,
        "closes_at": iso(daily.closes_at),
        "final_at": iso(daily.final_at),
        "commitment": commitment(daily),
        "seed": daily.deal.seed if daily.deal and daily.is_final else None,
        "par": daily.deal.par if daily.deal else None,
        "solver_game": daily.solver_game_id,
        "players": daily.boards.values_list("total", flat=True).get(name=Board.Name.RANKED),
        "attempt": attempt_document(attempt) if attempt else None,
    }


def attempt_document(attempt: Attempt) -> AttemptDocument:
    """For its own player alone."""
    verified = attempt.state == Attempt.State.VERIFIED
    return {
        "contest": attempt.contest.path,
        "game": attempt.game_id,
        "state": Attempt.State(attempt.state),
        "division": Attempt.Division(attempt.division),
        "disqualified": attempt.disqualified,
        "won": attempt.won if verified else None,
        "cleared": attempt.cleared if verified else None,
        "moves": attempt.moves if verified else None,
    }


def solution_document(solution: Solution) -> SolutionDocument:
    """For its sender alone."""
    return {
        "id": solution.id,
        "day": solution.daily.day.isoformat(),
        "variant": solution.daily.variant,
        "status": Solution.Status(solution.status),
        "moves": solution.moves,
        "game": solution.game_id,
        "detail": solution.detail or None,
        "index": solution.index,
        "created_at": iso(solution.created_at),
    }


def row_document(row: Row | Attempt, rank: int, *, show_game: bool) -> RowDocument:
    return {
        "rank": rank,
        "player": row.player.username,
        "won": row.won,
        "cleared": row.cleared,
        "revealed": row.revealed,
        "moves": row.moves,
        "seconds": None if row.seconds is None else int(row.seconds),
        "game": row.game_id if show_game else None,
    }
