"""From events to a game's state and back, with no database."""

import copyreg
from collections import deque
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from itertools import islice
from typing import Any, NamedTuple

from solitaire.engine import (
    RESIGN,
    UNDO,
    VARIANTS,
    Move,
    Play,
    Position,
    RuleError,
    Variant,
    canonical,
    custom_variant,
    definition_of,
    is_shipped,
    parse_move,
)
from solitaire.engine.play import Step
from solitaire.engine.rules.scoring import Score
from solitaire.ranking import Tally

from .events import Entry, EventType, Pauses, lowest_depth
from .unseen import Unseen, face_down_in, still_unseen

FORMAT = 1  # of a log, stored in its event 0
EVERY = 100  # events from one snapshot to the next

# What replaying a damaged log can raise: a refused move, a gap, or a deal of the wrong shape.
BROKEN_LOG = (ValueError, LookupError, TypeError, AttributeError)

_COMMAND_TYPES = {UNDO: EventType.UNDONE, RESIGN: EventType.RESIGNED}


class Snapshot(NamedTuple):
    """What it takes to go on from event `seq` without the events before it.

    Undo needs the way back too. `state` has the position after `floor` standing moves, with
    its score if the game keeps one, and the line from there. Below its floor, the way back is that
    of an earlier snapshot.
    """

    seq: int
    floor: int
    state: dict[str, Any]


class Fold(NamedTuple):
    """A game as it stands after event `seq`.

    Only the latest part of its way back is held, so `play.line()` may lack its beginning.
    """

    seq: int
    play: Play
    started_at: datetime
    at: datetime
    unseen: Unseen
    assisted: bool = False
    bottom: int = 0  # the depth of the earliest position that is held
    floor: int = 0  # the lowest depth since the last snapshot
    snapshots: tuple[Snapshot, ...] = ()  # those that were taken on the way here
    first_move_at: datetime | None = None  # in no snapshot: `store.load_at` reads it from the log
    pauses: Pauses = Pauses()

    @property
    def played_seq(self) -> int:
        """The last event that did more than stop or start the clock."""
        return self.seq - self.pauses.trailing

    def time_since(self, start: datetime | None) -> timedelta:
        """What a clock that started then shows at the last event."""
        return self.at - (start or self.at) - timedelta(seconds=self.pauses.seconds)

    @property
    def tally(self) -> Tally:
        return Tally.of(self.play, self.at - self.started_at)

    def reaches(self, moves: Iterable[Move | str]) -> bool:
        """Whether enough is held for the undos among these moves, and one more after them."""
        return self.bottom == 0 or self.bottom < lowest_depth(self.play.step.depth, moves)


class Progress(NamedTuple):
    """The most that a game had achieved by some event, and the moves that it had taken."""

    cleared: int
    revealed: int
    moves: int


def dealt(opening: Position, at: datetime, *, undo: bool = True) -> tuple[list[Entry], Fold]:
    """Event 0. It holds the cards themselves, so that no old game depends on the shuffle, and an
    invented game's rules, so that a log replays with no database."""
    data = {"format": FORMAT, "variant": opening.variant.id, **stored(opening), "undo": undo}
    if not is_shipped(opening.variant):
        data["rules"] = definition_of(opening.variant)
    fold = Fold(0, Play.start(opening, undo=undo), at, at, face_down_in(opening))
    return [Entry(0, EventType.DEALT, at, data=data)], fold


def played(fold: Fold, moves: Iterable[tuple[Move, datetime]]) -> tuple[list[Entry], Fold]:
    """The events that these moves would add, and the game after them. Raises RuleError."""
    entries, fold, refusal = played_until_refused(fold, moves)
    if refusal:
        raise refusal
    return entries, fold


def played_until_refused(
    fold: Fold, moves: Iterable[tuple[Move, datetime]]
) -> tuple[list[Entry], Fold, RuleError | None]:
    """The same for the moves before the first that is refused, with its refusal."""
    entries: list[Entry] = []
    for given, moment in moves:
        move = canonical(fold.play.opening.variant, given)
        at = max(fold.at, moment)  # a clock can step back, and a file's can be ahead
        entry = Entry(fold.seq + 1, _COMMAND_TYPES.get(move, EventType.MOVED), at, str(move))
        try:
            fold = _after(fold, entry, move)
        except RuleError as error:
            error.index = len(entries)
            return entries, trimmed(fold), error
        entries.append(entry)
    return entries, trimmed(fold), None


def log_of(opening: Position, line: Iterable[Move], at: datetime) -> tuple[list[Entry], Fold]:
    """The whole log of a line that has no times of its own, such as a solution."""
    first, fold = dealt(opening, at)
    rest, fold = played(fold, ((move, at) for move in line))
    return first + rest, fold


def noted(fold: Fold, type: EventType, at: datetime, **data: str) -> tuple[list[Entry], Fold]:
    """The same for an event that is no move, such as a hint, a pause or the end of the time."""
    entry = Entry(fold.seq + 1, type, max(fold.at, at), data=data or None)
    return [entry], _after(fold, entry, None)


def folds(entries: Iterable[Entry], fold: Fold | None = None) -> Iterator[tuple[Entry, Fold]]:
    """Each event with the game after it, from event 0 or from where `fold` stands."""
    for entry in entries:
        move = parse_move(entry.move) if entry.move else None
        fold = _after(fold, entry, move) if fold else _opening(entry)
        yield entry, fold


def replay(entries: Iterable[Entry], start: Fold | None = None, undos: int = 0) -> Fold:
    """The game after all these events, ready for so many `undos`. Raises ValueError."""
    last = deque(folds(entries, start), maxlen=1)
    if fold := last[0][1] if last else start:
        return trimmed(fold, undos)
    raise ValueError("The log is empty")


def retraced(entries: Iterable[Entry]) -> tuple[Fold, list[Progress]]:
    """The game after a whole log, and its progress at each event. Raises ValueError."""
    fold, progress = None, []
    for _, fold in folds(entries):
        progress.append(Progress(fold.play.most_cleared, fold.play.most_revealed, fold.play.moves))
    return replay([], fold), progress


def trimmed(fold: Fold, undos: int = 0) -> Fold:
    """The same game, holding a way back that does not grow with its length."""
    step, wanted = fold.play.step, max(undos + 1, EVERY)
    if step.depth - fold.bottom <= wanted + EVERY:
        return fold
    kept = _linked(_links(step, wanted + 1))
    return fold._replace(play=fold.play._replace(step=kept), bottom=step.depth - wanted)


def stored(position: Position) -> dict[str, Any]:
    return {"layout": position.layout(), "redeals_left": position.redeals_left}


def position_in(data: dict[str, Any], variant: Variant) -> Position:
    return Position.of(variant, data["layout"], data["redeals_left"])


def _opening(entry: Entry) -> Fold:
    data = entry.data
    if entry.seq != 0 or not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ValueError("The log does not begin with a deal that this version can read")
    return dealt(position_in(data, _variant_in(data)), entry.at, undo=data["undo"])[1]


def _variant_in(data: dict[str, Any]) -> Variant:
    """A log holds nobody's words, so an invented game is nameless here. `variant_of` has it."""
    if "rules" in data:
        return custom_variant(data["rules"], id=data["variant"], name="This game")
    return VARIANTS[data["variant"]]


def _after(fold: Fold, entry: Entry, move: Move | None) -> Fold:
    if entry.seq != fold.seq + 1:
        raise ValueError(f"The log jumps from event {fold.seq} to {entry.seq}")
    play, unseen = fold.play, fold.unseen
    if move:
        play = play.after(move)
        unseen = still_unseen(unseen, play.position)
    elif entry.type == EventType.EXPIRED:
        play = play.expired()
    fold = Fold(
        entry.seq,
        play,
        fold.started_at,
        entry.at,
        unseen,
        fold.assisted or entry.type == EventType.HINTED,
        fold.bottom,
        min(fold.floor, play.step.depth),
        fold.snapshots,
        fold.first_move_at or (entry.at if entry.type == EventType.MOVED else None),
        fold.pauses.after(entry, fold.at),
    )
    if entry.seq % EVERY:
        return fold
    return fold._replace(floor=play.step.depth, snapshots=(*fold.snapshots, _snapshot(fold)))


def _snapshot(fold: Fold) -> Snapshot:
    play = fold.play
    (base, _, _, score), *later = _links(play.step, play.step.depth - fold.floor + 1)
    state = {
        **stored(base),
        "line": " ".join(str(move) for _, move, _, _ in later),
        "moves": play.moves,
        "most_cleared": play.most_cleared,
        "most_revealed": play.most_revealed,
        "ending": play.ending and play.ending.value,
        "at": fold.at.isoformat(),
        "unseen": list(fold.unseen),
        "assisted": fold.assisted,
    }
    if score:
        state["score"] = score._asdict()
    if fold.pauses.begun:
        state["pauses"] = fold.pauses._asdict()
    return Snapshot(fold.seq, fold.floor, state)


Link = tuple[Position, Move | None, int, Score | None]


def _links(last: Step, most: int | None = None) -> list[Link]:
    """The latest steps of a way back, the earliest first."""

    def backwards(step: Step | None) -> Iterator[Link]:
        while step:
            yield step.position, step.move, step.depth, step.score
            step = step.previous

    return list(islice(backwards(last), most))[::-1]


def _linked(links: list[Link]) -> Step:
    step = None
    for position, move, depth, score in links:
        step = Step(position, move, step, depth, score)
    assert step is not None
    return step


# Folds travel to and from the replayer. Left alone, pickle would follow the way back by recursion.
copyreg.pickle(Step, lambda step: (_linked, (_links(step),)))
