"""A whole game as a file: tags, the opening board, and the moves."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from difflib import get_close_matches
from itertools import accumulate

from solitaire.engine import (
    VARIANTS,
    BadDefinition,
    BadLayout,
    BadNotation,
    Ending,
    GameOver,
    IllegalMove,
    Move,
    Play,
    Position,
    RuleError,
    Variant,
    deal,
    definition_of,
    find_variant,
    is_shipped,
    parse_move,
)
from solitaire.engine.deals import microsoft_number, numbered_deal
from solitaire.engine.notation import quote
from solitaire.engine.sentences import Sentence

from .boards import board_from_lines, write_board
from .card_spellings import spelled_by
from .catalogue_entries import as_catalogue_entry
from .deal_numbers import read_number
from .errors import BadFile
from .line_labels import LABELS, is_prose, label_of, with_colon
from .moves import Written, locating, resolve, scan, with_pairs_joined
from .rule_files import read_rules
from .standard_notation import parse_standard
from .tags import Tag, read_tags, write_tags
from .text import TextLine, decode, read_lines
from .whole_packs import is_most_of_a_pack

UNFINISHED = "unfinished"
_WIDTH = 80
_LATEST = 999_999_999.0  # the most seconds that a move's time can say; later ones are capped


@dataclass(frozen=True)
class GameFile:
    variant: Variant
    opening: Position
    moves: Sequence[Move]  # with every undo, and a resign
    seed: str | None = None
    player: str | None = None
    started_at: datetime | None = None
    times: Sequence[float] | None = None  # of each move, in seconds since the start
    undo: bool = True
    expired: bool = False
    assisted: bool = False
    number: int | None = None  # Microsoft's, for a deal that no seed gives

    def __post_init__(self) -> None:
        # Equal games compare equal, whatever kind of sequence they were given.
        object.__setattr__(self, "moves", tuple(self.moves))
        object.__setattr__(self, "times", tuple(self.times) if self.times else None)

    def play(self) -> Play:
        play = Play.start(self.opening, undo=self.undo).after_all(self.moves)
        return play.expired() if self.expired else play


def write_game(file: GameFile, hide: bool = False) -> str:
    """The file's text. With `hide` it has no seed and no face-down card, and cannot be read."""
    started = file.started_at and file.started_at.astimezone(UTC).isoformat()
    left = file.opening.redeals_left
    is_known = is_shipped(file.variant)  # to every reader, by its id
    tags = {
        "Variant": file.variant.id,
        "Name": None if is_known else file.variant.name,
        "Rules": None if is_known else json.dumps(definition_of(file.variant)),
        "Seed": None if hide else file.seed,
        "Number": str(file.number) if file.number and not hide else None,
        "Redeals": str(left) if left < file.variant.redeals else None,
        "Player": file.player,
        "Date": started.replace("+00:00", "Z") if started else None,
        "Undo": None if file.undo else "no",
        "Assisted": "yes" if file.assisted else None,
        "Hidden": "yes" if hide else None,
        "Result": file.play().ending or UNFINISHED,
    }
    board = write_board(replace(file.opening, redeals_left=file.variant.redeals), hide)
    return f"{write_tags(tags)}\n{board}\nMoves:\n{_write_moves(file)}"


def read_game(data: bytes | str) -> GameFile:
    """The game in a file, replayed and checked.

    Raises BadFile, BadLayout, BadNotation or IllegalMove, each with the line and the cause.
    """
    text = decode(data)
    lines = read_lines(text, BadFile)
    if not any(line.words for line in lines):
        raise BadFile.saying("The file is empty")
    tags, body = read_tags(lines)
    if not {"Seed", "Number"} & tags.keys():
        tags, body = as_catalogue_entry(text, tags, body)
    if "Hidden" in tags and tags["Hidden"].flag():
        raise tags["Hidden"].refused(
            "this game was exported while it was going on or sealed, so its deal was kept "
            "back: export it again once it is over and unsealed"
        )
    variant = _read_variant(tags)
    board, move_lines = _split(variant, body, needs_board=not {"Seed", "Number"} & tags.keys())
    seed = number = None
    if "Number" in tags:
        opening, number = _read_numbered(variant, tags, board)
    else:
        opening, seed = _read_opening(variant, tags.get("Seed"), board)
    if "Redeals" in tags:
        opening = replace(opening, redeals_left=tags["Redeals"].number(variant.redeals))
        if seed and opening.redeals_left < variant.redeals:
            raise tags["Redeals"].refused("a seed's deal starts with every redeal unused")
    written = scan(move_lines, variant)
    try:
        return _replayed(tags, GameFile(variant, opening, (), seed, number=number), written)
    except IllegalMove as error:
        if not any(line.words for line in board):
            _refuse_a_number_as_a_seed(variant, tags.get("Seed"), written, error)
        raise


def _replayed(tags: dict[str, Tag], start: GameFile, written: list[Written]) -> GameFile:
    meant = resolve(start.opening, written)
    origins = [origin for origin, _ in meant]
    times = _read_times(written)
    file = replace(
        start,
        moves=[move for _, move in meant],
        player=tags["Player"].value if "Player" in tags else None,
        started_at=tags["Date"].moment() if "Date" in tags else None,
        times=times and [times[origin] for origin in origins],
        undo="Undo" not in tags or tags["Undo"].flag(),
        assisted="Assisted" in tags and tags["Assisted"].flag(),
    )
    with locating(written, origins):
        play = file.play()
    return replace(file, expired=_check_result(tags["Result"], play)) if "Result" in tags else file


def _refuse_a_number_as_a_seed(
    variant: Variant, seed: Tag | None, written: list[Written], error: IllegalMove
) -> None:
    """If the moves that the seed's deal refuses, up to that one, fit the deal of that number."""
    with suppress(BadLayout, IllegalMove, GameOver):
        if seed and variant.microsoft_deals and (number := read_number(seed.value)):
            opening = numbered_deal(variant, number)
            with suppress(BadNotation):  # they fit in more ways than one
                meant = resolve(opening, written[: (error.index or 0) + 1])
                Play.start(opening).after_all([move for _, move in meant])
            raise seed.refused(
                "{number} looks like a deal's number, but as a seed it deals other cards: "
                "write Number: {number}",
                number=number,
            ) from None


def _write_moves(file: GameFile) -> str:
    words = [f"{number}. {move}" for number, move in enumerate(file.moves, start=1)]
    if file.times:
        # A server's clock can step back, but the times in a file never do.
        times = list(accumulate(file.times, max, initial=0.0))[1:]
        seconds = (f"{min(time, _LATEST):.3f}".rstrip("0").rstrip(".") for time in times)
        words = [f"{word} {{{time}}}" for word, time in zip(words, seconds, strict=True)]
    rows: list[str] = []
    for word in words:
        if rows and len(rows[-1]) + len(word) < _WIDTH:
            rows[-1] += f" {word}"
        else:
            rows.append(word)
    return "".join(f"{row}\n" for row in rows)


def _read_variant(tags: dict[str, Tag]) -> Variant:
    if rules := tags.get("Rules"):  # these decide, whatever id the file gives
        try:
            return read_rules(rules.value, tags["Name"].value if "Name" in tags else None)
        except (BadDefinition, BadFile) as error:
            raise rules.refused(_without_its_line(error)) from None
    if name := tags.get("Name"):
        # Translators: Name, Rules, Player, Variant, Seed and Number are a file's tags, and stay so.
        raise name.refused("Name goes with Rules: for a player's name, write Player")
    if (tag := tags.get("Variant")) is None:
        raise BadFile.saying(
            'The file does not say which game it is: begin it with [Variant "freecell"]'
        )
    if variant := find_variant(tag.value):
        return variant
    if near := ", ".join(get_close_matches(tag.value[:40].lower(), VARIANTS)):
        raise tag.refused(
            "{text} is not one of the variants: the nearest are {near}",
            text=quote(tag.value),
            near=near,
        )
    raise tag.refused(
        "{text} is not one of the variants: write an id or a name from the rules",
        text=quote(tag.value),
    )


def _without_its_line(error: RuleError) -> Sentence | RuleError:
    """The first line of a tag's value is not the first of the file."""
    said = error.args[0].parameters if isinstance(error.args[0], Sentence) else {}
    cause = said.get("cause")
    return cause if said.get("line") == 1 and isinstance(cause, Sentence) else error


def _split(
    variant: Variant, body: list[TextLine], needs_board: bool
) -> tuple[list[TextLine], list[TextLine]]:
    """The board's lines and the moves' lines. `Moves:` parts them, but may be left out."""
    for place, line in enumerate(body):
        if label_of(line) == "moves":
            after_label = TextLine.of(line.number, line.plain.partition(":")[2])
            return body[:place], [after_label, *body[place + 1 :]]
    piles = 0
    for place, line in enumerate(body):
        is_title = needs_board and not piles and is_prose(line)
        if not line.words or is_title or label_of(with_colon(line)) in LABELS:
            continue
        if line.words[0].startswith("{") and not piles and needs_board:
            break  # JSON runs to `Moves:`, or to the end
        lacks_piles = (needs_board or piles > 0) and piles < len(variant.tableau_piles)
        if label_of(line) != "" and not _is_pile(with_pairs_joined(line.words), lacks_piles):
            return body[:place], body[place:]
        is_pack = is_most_of_a_pack(variant, sum(len(spelled_by(word)) for word in line.words))
        piles += len(variant.tableau_piles) if is_pack else 1
    return body, []


def _is_pile(words: list[str], when_unclear: bool) -> bool:
    """`3C 4H` is two cards, and also two moves in standard notation."""
    cards = moves = 0
    for word in words[:20]:
        cards += bool(spelled_by(word))
        with suppress(BadNotation):
            moves += bool(parse_standard(word) or parse_move(word))
    return cards > moves or (cards == moves and when_unclear)


def _read_opening(
    variant: Variant, tag: Tag | None, board: list[TextLine]
) -> tuple[Position, str | None]:
    if any(line.words for line in board):
        opening = board_from_lines(variant, board)
        if tag is None:
            return opening, None
        for seed in (tag.value, tag.value.lower()):
            if deal(variant, seed) == opening:
                return opening, seed
        raise tag.refused(
            "the seed {text} deals another board: keep only one of them", text=quote(tag.value)
        )
    if tag is None or not tag.value:
        if variant.microsoft_deals:
            raise BadFile.saying(
                'The file has no deal: give its number, as in [Number "617"], a seed, as in '
                '[Seed "4"], or a board'
            )
        raise BadFile.saying('The file has no deal: give a seed, as in [Seed "4"], or a board')
    is_microsoft = variant.microsoft_deals and microsoft_number(tag.value.lower())
    seed = tag.value.lower() if is_microsoft else tag.value
    return deal(variant, seed), seed


def _read_numbered(
    variant: Variant, tags: dict[str, Tag], board: list[TextLine]
) -> tuple[Position, int]:
    tag = tags["Number"]
    if "Seed" in tags:
        raise tag.refused("a deal has a seed or a number: keep only one of them")
    if not variant.microsoft_deals:
        raise tag.refused("{game} has no numbered deals", game=variant.local_name)
    try:
        number = read_number(tag.value)
    except BadLayout as error:
        raise tag.refused(error) from None
    if number is None:
        raise tag.refused("{text} is not the number of a deal, such as 617", text=quote(tag.value))
    opening = numbered_deal(variant, number)
    if any(line.words for line in board) and board_from_lines(variant, board) != opening:
        raise tag.refused("deal {number} is another board: keep only one of them", number=number)
    return opening, number


def _read_times(written: list[Written]) -> list[float] | None:
    if all(each.time is None for each in written):
        return None
    times: list[float] = []
    for number, each in enumerate(written, start=1):
        place = each.place(number)
        if each.time is None:
            # Translators: {place} is “Line 3, move 2 (t1-f)”.
            raise BadFile.saying(
                "{place} has no time: give one for every move, or for none", place=place
            )
        if times and each.time < times[-1]:
            raise BadFile.saying(
                "{place} is earlier than the move before: times count from the start", place=place
            )
        times.append(each.time)
    return times


def _check_result(tag: Tag, play: Play) -> bool:
    """Raise unless the moves bear the result out. True if it says that time ran out."""
    stated, actual = tag.value.strip().lower(), play.ending or UNFINISHED
    if stated not in (*Ending, UNFINISHED, "lost", "active"):
        results = ", ".join((*Ending, UNFINISHED))
        raise tag.refused(
            "{text} is not one of the results: {choices}", text=quote(tag.value), choices=results
        )
    expired = stated == Ending.EXPIRED and play.ending is None
    if not expired and stated not in (actual, play.status):
        # Translators: both are a file's codes, such as “won” and “unfinished”.
        raise tag.refused(
            "the result is given as {stated}, but the moves leave the game {actual}",
            stated=stated,
            actual=actual,
        )
    return expired
