"""Problems, as the schema describes them."""

from typing import Annotated, NotRequired, TypedDict

from .. import problems
from ..problems import Problem
from .json_schema import Schema


class ProblemDocument(TypedDict):
    title: str
    status: int
    code: Annotated[str, "Stable: decide by this."]
    detail: Annotated[str, "Words that a player understands."]
    index: NotRequired[Annotated[int, "The move at fault, from 0."]]
    reason: NotRequired[
        Annotated[str, "A stable code for the cause, such as a move's broken rule."]
    ]
    open_move: NotRequired[Annotated[str, "A move that is left, and so forbids dealing."]]
    seq: NotRequired[Annotated[int, "The game's last event: with `stale`, or if moves were kept."]]
    contest: NotRequired[Annotated[str, "With `sealed`, the daily or race to wait for."]]
    fields: NotRequired[Annotated[dict[str, str], "What is wrong with each field."]]
    scopes: NotRequired[Annotated[list[str], "With `forbidden`, those that the token lacks."]]
    retry_after: NotRequired[Annotated[int, "As in the header."]]


EXAMPLES = [
    problems.Invalid(
        "variant: This field is required.", fields={"variant": "This field is required."}
    ),
    problems.BadNotation("'t1' is not a move: write t3-t5, t3-t5x4, t3-f, deal or redeal", index=0),
    problems.BadLayout("The layout is not a whole pack (missing: 7H)"),
    problems.Unauthenticated("Sign in, or send Authorization: Bearer TOKEN"),
    problems.Forbidden("This account is banned"),
    problems.Sealed(
        "Only its player can see this game until its competition is final",
        contest="dailies/2030-03-14/usk",
    ),
    problems.NotFound("There is no game with that id"),
    problems.Stale("The game is at event 5, not 3", seq=5),
    problems.GameOver("This game is over: it was lost"),
    problems.NotOver("This game is still being played. Finish or resign it first."),
    problems.AttemptRequired("Finish or resign your one attempt at this daily first"),
    problems.Closed("The daily of 2030-03-14 has closed"),
    problems.TooFewPlayers("A race needs 2 players. Share its link."),
    problems.TooLarge("A body may be at most 256 KiB"),
    problems.IllegalMove(
        "9H cannot go on TD: colours must alternate", index=1, reason="wrong_suit"
    ),
    problems.Throttled("Too many requests. Try again in 12 s.", retry_after=12),
    problems.Unavailable("The database is not answering. Try again.", retry_after=2),
]


def refusal(kinds: list[type[Problem]], problem: Schema) -> Schema:
    """The response for these problems, which share a status."""
    examples = {type(example): example for example in EXAMPLES}
    narrowed = {"status": {"const": kinds[0].status}, "code": {"enum": [k.code for k in kinds]}}
    content = {
        "schema": {"allOf": [problem, {"properties": narrowed}]},
        "examples": {kind.code: {"value": examples[kind].document()} for kind in kinds},
    }
    response: Schema = {
        "description": " ".join(f"`{kind.code}`: {kind.title}." for kind in kinds),
        "content": {"application/problem+json": content},
    }
    if "retry_after" in examples[kinds[0]].extra:
        wait = {"description": "Seconds to wait.", "required": True, "schema": {"type": "integer"}}
        response["headers"] = {"Retry-After": wait}
    return response
