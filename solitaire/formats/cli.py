"""`solitaire replay` and `solitaire verify`, which need no server."""

import argparse
import os
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from solitaire.engine import Play, RuleError, is_shipped

from .errors import BadFile
from .game_files import UNFINISHED, GameFile, read_game
from .json_games import at, check_downloaded, is_json, json_values
from .record_checks import check_record, uncommitted
from .terminal_drawing import draw
from .text import decode

COMMANDS = ("replay", "verify")

SOUND, WRONG, UNREADABLE, NOT_WON, INTERRUPTED = 0, 1, 2, 3, 130
_LONGEST_GAME = 4 * 2**20  # in characters, and well over any real one
_MOST_BYTES = 512 * 2**20
_CLEAR_SCREEN = "\x1b[H\x1b[2J"


def main(argv: list[str]) -> int:
    """Run the command that `argv[0]` names, and return its exit status."""
    args = _parser().parse_args(argv)
    try:
        if args.command == "replay":
            return _replay(args.file, args.at, args.delay)
        statuses = {_verify(path, args.won) for path in args.files}
        return min(statuses - {SOUND}, default=SOUND)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as in `solitaire replay FILE | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return SOUND


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="solitaire")
    commands = parser.add_subparsers(dest="command", required=True)
    a_file = "a game file, or - for standard input"

    replay = commands.add_parser("replay", description="Show a game file, move by move.")
    replay.add_argument("file", metavar="FILE", help=a_file)
    replay.add_argument("--at", type=int, metavar="N", help="show only the position after move N")
    replay.add_argument(
        "--delay", type=_seconds, metavar="SECONDS", help="play it in place, at this pace"
    )

    verify = commands.add_parser(
        "verify",
        description="Replay game files, .ndjson downloads or contests' records, "
        "and check each move and each stated result.",
        epilog=f"Exit status: {SOUND} all is well, {WRONG} a file is wrong, "
        f"{UNREADABLE} a file cannot be opened, {NOT_WON} a game is not won (with --won).",
    )
    verify.add_argument("files", metavar="FILE", nargs="+", help="or - for standard input")
    verify.add_argument("--won", action="store_true", help="also require a win")
    return parser


def _seconds(text: str) -> float:
    try:
        if 0 <= float(text) <= 3600:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("give a number of seconds, from 0 to 3600")


def _verify(path: str, must_win: bool) -> int:
    try:
        text = _read(path)
        all_won = _verify_json(path, text) if is_json(text) else _verify_game(path, text)
    except (OSError, RuleError) as error:
        return _refuse(path, error)
    return NOT_WON if must_win and not all_won else SOUND


def _verify_game(path: str, text: str) -> bool:
    play = (file := _game_in(text)).play()
    _say(f"{path}: {_title(file)}: {_outcome(play)}")
    return play.position.won


def _verify_json(path: str, text: str) -> bool:
    """A download, or a record. Returns whether each game of a download is won."""
    endings = Counter[str]()
    for place, value in json_values(text):
        if isinstance(value, dict) and "format" in value:
            _verify_record(path, value)
        else:
            with at(place):
                play = check_downloaded(value)
            endings[play.status if play else "not replayed, as the deal is hidden"] += 1
    if endings:
        counts = ", ".join(f"{count} {ending}" for ending, count in endings.items())
        _say(f"{path}: Games: {counts}")
    return endings.keys() <= {"won"}


def _verify_record(path: str, record: dict[str, Any]) -> None:
    check_record(record)
    with at("The record"):
        _say(f"{path}: {record['terms']['name']}: the standings follow from the games.")
    _say(f"Games replayed: {len(record['games']) + len(record['solutions'])}.")
    for deal in record["deals"]:
        _say(f"Round {deal['round']} has the deal of the commitment {deal['commitment']}.")
        for part in uncommitted(deal):
            _say(f"Round {deal['round']}: the commitment does not cover {part}.")
    _say("The times, flags and rulings are the server's word. No file can prove them.")


def _replay(path: str, only: int | None, delay: float | None) -> int:
    try:
        file = _game_in(_read(path))
    except (OSError, RuleError) as error:
        return _refuse(path, error)
    if only is not None and not 0 <= only <= len(file.moves):
        return _fail(path, f"--at takes a move from 0 to {len(file.moves)}", UNREADABLE)
    in_place = delay is not None and sys.stdout.isatty()
    _say(_title(file))
    for number, (caption, play) in enumerate(_frames(file)):
        if only in (None, number):
            print(f"{_CLEAR_SCREEN * in_place}\n{caption}\n{draw(play.position)}", flush=True)
            time.sleep(delay or 0)
    print(f"\nResult: {_outcome(file.play())}")
    return SOUND


def _frames(file: GameFile) -> Iterator[tuple[str, Play]]:
    play = Play.start(file.opening, undo=file.undo)
    yield "The deal", play
    for index, move in enumerate(file.moves):
        play = play.after(move)
        clock = f" at {file.times[index]:.1f} s" if file.times else ""
        yield f"{index + 1}. {move}{clock}", play


def _read(path: str) -> str:
    with sys.stdin.buffer if path == "-" else Path(path).open("rb") as stream:
        data = stream.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise BadFile("This is too large to be a game file, a download or a record")
    return decode(data)


def _game_in(text: str) -> GameFile:
    if len(text) > _LONGEST_GAME:
        raise BadFile("This is too large to be a game file")
    return read_game(text)


def _refuse(path: str, error: OSError | RuleError) -> int:
    if isinstance(error, BrokenPipeError):
        raise error
    if isinstance(error, OSError):
        return _fail(path, error.strerror, UNREADABLE)
    return _fail(path, error, WRONG)


def _title(file: GameFile) -> str:
    seed = f", seed {file.seed}" if file.seed else ""
    number = f", deal {file.number}" if file.number else ""
    player = f", played by {file.player}" if file.player else ""
    rules = "" if is_shipped(file.variant) else ", by the rules in the file"
    return f"{file.variant.name}{rules}{seed}{number}{player}"


def _outcome(play: Play) -> str:
    moves = f"{play.moves} move{'s' * (play.moves != 1)}"
    variant, cleared = play.position.variant, play.position.cleared
    share = f"{cleared} of {goal}" if (goal := variant.goal.to_clear(variant)) else cleared
    return f"{play.ending or UNFINISHED} after {moves}, {share} card{'s' * (share != 1)} cleared"


def _say(text: str) -> None:
    print(_harmless(text))


def _harmless(text: str) -> str:
    """What came from a file must not steer the terminal."""
    safe = "".join(char if char.isprintable() else "?" for char in text)
    encoding = sys.stdout.encoding
    return safe.encode(encoding, "replace").decode(encoding)


def _fail(path: str, cause: object, status: int) -> int:
    print(_harmless(f"{path}: {cause}"), file=sys.stderr)
    return status
