"""The moves in a request. Plain code, because a serializer would cost more than the move."""

from typing import Annotated, Any, NotRequired, TypedDict

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.log import replayer
from solitaire.api.problems import Invalid, TooLarge
from solitaire.api.throttle import Caller
from solitaire.api.values import Keywords
from solitaire.engine import Move, Position, canonical, parse_moves
from solitaire.formats import read_line, read_moves

MAX_MOVES_A_REQUEST = 2_000
MAX_SEQ = 2**31 - 1


class Line(TypedDict):
    moves: (
        Annotated[list[str], Keywords(minItems=1, maxItems=MAX_MOVES_A_REQUEST)]
        | Annotated[str, "The moves, with spaces, commas or line breaks between them."]
    )


class Moves(Line):
    seq: NotRequired[
        Annotated[int | None, "The last event that you saw.", Keywords(minimum=0, maximum=MAX_SEQ)]
    ]


def moves_in(body: Any, by: Caller, opening: Position | None = None) -> list[Move]:
    """`moves`, a list or one string. Given the `opening`, FreeCell's own notation is read too."""
    given = body.get("moves")
    if isinstance(given, str):
        moves = _read_text(given, by, opening)
    elif isinstance(given, list) and all(isinstance(text, str) for text in given):
        moves = parse_moves(_bounded(given))
    else:
        raise Invalid.of_field(
            "moves",
            _("Send a list of moves, such as %(example)s.") % {"example": '["t2-f", "undo"]'},
        )
    if not moves:
        raise Invalid.of_field("moves", _("Send at least one move."))
    return _bounded([canonical(opening.variant, move) for move in moves] if opening else moves)


def seq_in(body: Any) -> int | None:
    seq = body.get("seq")
    if seq is not None and not (type(seq) is int and 0 <= seq <= MAX_SEQ):
        raise Invalid.of_field(
            "seq", _("Send the number of the last event that you saw, or leave it out.")
        )
    return seq


def _read_text(text: str, by: Caller, opening: Position | None) -> list[Move]:
    work = len(text) // replayer.LETTERS_A_MOVE
    if opening and opening.variant.cell_piles:
        return replayer.run(by, max(work, replayer.GUESSWORK), read_line, opening, text)
    return replayer.run(by, work, read_moves, text)


def _bounded(moves: list[Any]) -> list[Any]:
    if len(moves) > MAX_MOVES_A_REQUEST:
        words = ngettext(
            "A request may have at most %(count)s move",
            "A request may have at most %(count)s moves",
            MAX_MOVES_A_REQUEST,
        )
        raise TooLarge(words % {"count": number_format(MAX_MOVES_A_REQUEST, force_grouping=True)})
    return moves
