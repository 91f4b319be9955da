from typing import Annotated, TypedDict

from .models import Attempt

Flags = Annotated[list[str], "Why it is set aside from `fair`, such as `pace` or `rehearsed`."]
DealIsLate = Annotated[bool, "Finding its deal is taking longer than usual. The search goes on."]


class AttemptDocument(TypedDict):
    contest: str
    game: str | None
    state: Attempt.State
    division: Attempt.Division
    disqualified: bool
    flags: Flags
    won: bool | None
    cleared: int | None
    moves: int | None


def attempt_document(attempt: Attempt) -> AttemptDocument:
    """For its own player alone."""
    verified = attempt.state == Attempt.State.VERIFIED
    return {
        "contest": attempt.contest.path,
        "game": attempt.game_id,
        "state": Attempt.State(attempt.state),
        "division": Attempt.Division(attempt.division),
        "disqualified": attempt.disqualified,
        "flags": attempt.standing_flags,
        "won": attempt.won if verified else None,
        "cleared": attempt.cleared if verified else None,
        "moves": attempt.moves if verified else None,
    }
