from typing import Annotated, Literal, TypedDict

from games.play.documents import Difficulty, Par
from games.variants.lookup import variant_of
from leaderboard.boards.models import Board
from leaderboard.boards.reading import find_board
from leaderboard.contests.attempts import attempt_of
from leaderboard.contests.documents import AttemptDocument, DealIsLate, attempt_document
from leaderboard.contests.models import Attempt
from solitaire.accounts.models import Player
from solitaire.api.values import Day, Time, iso
from solitaire.engine.sentences import from_json

from .models import Daily, Solution
from .practice import PracticePlace, practice_place, practice_places


class DailyDocument(TypedDict):
    day: Day
    variant: str
    name: str
    status: Literal["preparing", "open", "closed", "final"]
    deal_is_late: DealIsLate
    closes_at: Time
    final_at: Time
    commitment: Annotated[str | None, "The hex SHA-256 of `{variant}:{seed}`."]
    seed: Annotated[str | None, "Once it is final."]
    par: Par
    difficulty: Difficulty
    solver_game: Annotated[str | None, "The id of the solver's replay, once it is final."]
    players: Annotated[int, "On the `ranked` board."]
    set_aside: Annotated[int, "Of those, how many the `fair` board leaves out."]
    attempt: AttemptDocument | None
    practice_place: Annotated[
        PracticePlace | None, "If you missed it, how your first finished practice would have done."
    ]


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


def daily_document(daily: Daily, viewer: Player | None) -> DailyDocument:
    attempt = attempt_of(daily, viewer) if viewer else None
    return document_from(daily, viewer, attempt, find_board(daily, Board.Name.FAIR))


def daily_documents(dailies: list[Daily], viewer: Player | None) -> list[DailyDocument]:
    boards = Board.objects.filter(contest__in=dailies, name=Board.Name.FAIR)
    fair = {board.contest_id: board for board in boards}
    own = viewer.attempts.filter(contest__in=dailies).select_related("contest") if viewer else ()
    attempts = {attempt.contest_id: attempt for attempt in own}
    missed = [daily for daily in dailies if daily.is_final and daily.pk not in attempts]
    places = practice_places(missed, viewer) if viewer else {}
    return [
        _document(daily, attempts.get(daily.pk), fair[daily.pk], places.get(daily.path))
        for daily in dailies
    ]


def document_from(
    daily: Daily, viewer: Player | None, attempt: Attempt | None, fair: Board
) -> DailyDocument:
    """For a caller that has already read the viewer's attempt and the fair board."""
    place = practice_place(daily, viewer) if viewer and daily.is_final and not attempt else None
    return _document(daily, attempt, fair, place)


def _document(
    daily: Daily, attempt: Attempt | None, fair: Board, place: PracticePlace | None
) -> DailyDocument:
    return {
        "day": daily.day.isoformat(),
        "variant": daily.variant,
        "name": variant_of(daily.variant).name,
        "status": daily.status,
        "deal_is_late": daily.deal_is_late,
        "closes_at": iso(daily.closes_at),
        "final_at": iso(daily.final_at),
        "commitment": daily.deal.commitment if daily.deal else None,
        "seed": daily.deal.seed if daily.deal and daily.is_final else None,
        "par": daily.deal.par if daily.deal else None,
        "difficulty": daily.deal.grade if daily.deal else None,
        "solver_game": daily.solver_game_id,
        "players": fair.total + fair.set_aside,
        "set_aside": fair.set_aside,
        "attempt": attempt_document(attempt) if attempt else None,
        "practice_place": place,
    }


def why_rejected(stored: object) -> str | None:
    """Earlier releases stored only English text."""
    return str(from_json(stored)) if stored else None


def solution_document(solution: Solution) -> SolutionDocument:
    """For its sender alone."""
    return {
        "id": solution.id,
        "day": solution.daily.day.isoformat(),
        "variant": solution.daily.variant,
        "status": Solution.Status(solution.status),
        "moves": solution.moves,
        "game": solution.game_id,
        "detail": why_rejected(solution.reason or solution.detail),
        "index": solution.index,
        "created_at": iso(solution.created_at),
    }
