"""`solitaire replay` and `solitaire verify`, which need no server."""

import argparse
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from solitaire.engine import Play, RuleError, is_shipped

from .game_files import UNFINISHED, GameFile, read_game
from .terminal_drawing import draw

COMMANDS = ("replay", "verify")

SOUND, WRONG, UNREADABLE, NOT_WON, INTERRUPTED = 0, 1, 2, 3, 130
_MOST_BYTES = 4 * 2**20  # well over the longest game, even in UTF-32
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
        description="Replay game files, and check each move and the stated result.",
        epilog=f"Exit status: {SOUND} all is well, {WRONG} a file is wrong, "
        f"{UNREADABLE} a file cannot be opened, {NOT_WON} a game is not won (with --won).",
    )
    verify.add_argument("files", metavar="FILE", nargs="+", help=a_file)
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
    file = _load(path)
    if not isinstance(file, GameFile):
        return file
    play = file.play()
    _say(f"{path}: {_title(file)}: {_outcome(play)}")
    return NOT_WON if must_win and not play.position.won else SOUND


def _replay(path: str, at: int | None, delay: float | None) -> int:
    file = _load(path)
    if not isinstance(file, GameFile):
        return file
    if at is not None and not 0 <= at <= len(file.moves):
        return _fail(path, f"--at takes a move from 0 to {len(file.moves)}", UNREADABLE)
    in_place = delay is not None and sys.stdout.isatty()
    _say(_title(file))
    for number, (caption, play) in enumerate(_frames(file)):
        if at in (None, number):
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


def _load(path: str) -> GameFile | int:
    """The game, or the exit status after saying what is wrong."""
    try:
        with sys.stdin.buffer if path == "-" else Path(path).open("rb") as stream:
            data = stream.read(_MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        return _fail(path, getattr(error, "strerror", None) or error, UNREADABLE)
    if len(data) > _MOST_BYTES:
        return _fail(path, "This is too large to be a game file", WRONG)
    try:
        return read_game(data)
    except RuleError as error:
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
    """Print what came from a file, without letting it steer the terminal."""
    safe = "".join(char if char.isprintable() else "?" for char in text)
    encoding = sys.stdout.encoding
    print(safe.encode(encoding, "replace").decode(encoding))


def _fail(path: str, cause: object, status: int) -> int:
    print(f"{path}: {cause}", file=sys.stderr)
    return status
