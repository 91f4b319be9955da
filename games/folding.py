"""From events to a game's state and back, with no database."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any, NamedTuple

from solitaire.engine import RESIGN, UNDO, VARIANTS, Move, Play, Position, RuleError, parse_move

from .models import Event

FORMAT = 1  # of a log, stored in its event 0

_COMMAND_TYPES = {UNDO: Event.Type.UNDONE, RESIGN: Event.Type.RESIGNED}


class Entry(NamedTuple):
    """An event as a plain value."""

    seq: int
    type: str
    at: datetime
    move: str = ""
    data: dict[str, Any] | None = None


class Fold(NamedTuple):
    """A game as it stands after event `seq`."""

    seq: int
    play: Play
    started_at: datetime
    at: datetime
    assisted: bool = False


def dealt(opening: Position, at: datetime, *, undo: bool = True) -> tuple[list[Entry], Fold]:
    """Event 0. It holds the cards themselves, so that no old game depends on the shuffle."""
    data = {
        "format": FORMAT,
        "variant": opening.variant.id,
        "layout": opening.layout(),
        "redeals_left": opening.redeals_left,
        "undo": undo,
    }
    fold = Fold(0, Play.start(opening, undo=undo), at, at)
    return [Entry(0, Event.Type.DEALT, at, data=data)], fold


def played(fold: Fold, moves: Iterable[tuple[Move, datetime]]) -> tuple[list[Entry], Fold]:
    """The events that these moves would add, and the game after them. Raises RuleError."""
    entries, play, seq, at = [], fold.play, fold.seq, fold.at
    for index, (move, moment) in enumerate(moves):
        try:
            play = play.after(move)
        except RuleError as error:
            error.index = index
            raise
        seq, at = seq + 1, max(at, moment)  # a clock can step back, and a file's can be ahead
        entries.append(Entry(seq, _COMMAND_TYPES.get(move, Event.Type.MOVED), at, str(move)))
    return entries, Fold(seq, play, fold.started_at, at, fold.assisted)


def log_of(opening: Position, line: Iterable[Move], at: datetime) -> tuple[list[Entry], Fold]:
    """The whole log of a line that has no times of its own, such as a solution."""
    first, fold = dealt(opening, at)
    rest, fold = played(fold, ((move, at) for move in line))
    return first + rest, fold


def noted(fold: Fold, type: Event.Type, at: datetime) -> tuple[list[Entry], Fold]:
    """The same for an event that is no move: a hint, or the end of the time."""
    entry = Entry(fold.seq + 1, type, max(fold.at, at))
    return [entry], _after(fold, entry)


def folds(entries: Iterable[Entry], fold: Fold | None = None) -> Iterator[tuple[Entry, Fold]]:
    """Each event with the game after it, from event 0 or from where `fold` stands."""
    for entry in entries:
        fold = _after(fold, entry) if fold else _opening(entry)
        yield entry, fold


def _opening(entry: Entry) -> Fold:
    data = entry.data
    if entry.seq != 0 or data is None or data["format"] != FORMAT:
        raise ValueError("The log does not begin with a deal that this version can read")
    variant = VARIANTS[data["variant"]]
    opening = Position(variant, Position.of(variant, data["layout"]).piles, data["redeals_left"])
    return Fold(0, Play.start(opening, undo=data["undo"]), entry.at, entry.at)


def _after(fold: Fold, entry: Entry) -> Fold:
    if entry.seq != fold.seq + 1:
        raise ValueError(f"The log jumps from event {fold.seq} to {entry.seq}")
    play = fold.play
    if entry.move:
        play = play.after(parse_move(entry.move))
    elif entry.type == Event.Type.EXPIRED:
        play = play.expired()
    assisted = fold.assisted or entry.type == Event.Type.HINTED
    return Fold(entry.seq, play, fold.started_at, entry.at, assisted)
