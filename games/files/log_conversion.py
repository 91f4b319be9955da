"""From a game file to a log and back, with no database."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from games.log.events import Entry, EventType, without_pauses
from games.log.folds import Fold, dealt, noted, played, replay
from solitaire.engine import Ending, Variant, parse_move
from solitaire.formats import BadFile, GameFile, read_game, write_game
from solitaire.formats.tags import read_tags
from solitaire.formats.text import decode, read_lines

LONGEST_SEED = 200


class About(NamedTuple):
    """What a file says that a log does not."""

    variant: Variant  # with its name
    seed: str
    number: int | None
    player: str


def text_of(fold: Fold, entries: Sequence[Entry], about: About, hide: bool) -> str:
    """A file has no pauses, so its times are those on the game's clock."""
    moved = [entry for entry in without_pauses(entries) if entry.move]
    file = GameFile(
        about.variant,
        replace(fold.play.opening, variant=about.variant),
        [parse_move(entry.move) for entry in moved],
        seed=about.seed or None,
        number=about.number,
        player=about.player or None,
        started_at=fold.started_at,
        times=[(entry.at - fold.started_at).total_seconds() for entry in moved],
        undo=fold.play.undo,
        expired=fold.play.ending is Ending.EXPIRED,
        assisted=fold.assisted,
    )
    return write_game(file, hide=hide)


def log_in(data: bytes | str, now: datetime) -> tuple[list[Entry], Fold, About]:
    """A file's events with its own times, the game after them, and what else it says."""
    file = read_game(data)
    seed, times = file.seed or "", file.times or [0.0] * len(file.moves)
    if len(seed) > LONGEST_SEED:
        raise BadFile.saying("A seed may have at most {count} characters", count=LONGEST_SEED)
    start = file.started_at or now - timedelta(seconds=max(times, default=0))
    moments = [start + timedelta(seconds=time) for time in times]
    first, fold = dealt(file.opening, start, undo=file.undo)
    moved, fold = played(fold, zip(file.moves, moments, strict=True))
    entries = first + moved
    for note, applies in [(EventType.HINTED, file.assisted), (EventType.EXPIRED, file.expired)]:
        if applies:
            added, fold = noted(fold, note, fold.at)
            entries += added
    return entries, fold, About(file.variant, seed, file.number, file.player or "")


def variant_id_in(data: bytes | str) -> str:
    """What a file says that its variant's id is. `read_game` goes by its rules, if it has any."""
    tags, _ = read_tags(read_lines(decode(data), BadFile))
    return tags["Variant"].value if "Variant" in tags else ""


def as_a_game_of(variant: Variant, entries: list[Entry]) -> tuple[list[Entry], Fold]:
    """The same log for a variant that has the same rules under another id."""
    start = replay(entries[:1])
    opening = replace(start.play.opening, variant=variant)
    first, fold = dealt(opening, start.at, undo=start.play.undo)
    return first + entries[1:], replay(entries[1:], fold)
