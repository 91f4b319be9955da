"""The commands `solve`, `survey`, `arena`, `seeds` and `puzzles`. None of them needs Django."""

import argparse
import json
import math
import os
import sys
import textwrap
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import replace
from pathlib import Path
from time import process_time

from solitaire.engine import VARIANTS, Position, RuleError, Variant, deal, find_variant, is_shipped
from solitaire.engine.deals import numbered_deal

from .bots import arena
from .bots.loading import BUILT_IN, NoSuchBot, find_entrant
from .deals.grades import ease
from .deals.mining import mine
from .deals.shipped import (
    ShippedDeal,
    save_deal,
    save_ease,
    save_survey,
    shipped_deals,
    shipped_ease,
)
from .deals.surveys import Survey, tally, verdicts
from .puzzles.mining import mine_puzzles
from .puzzles.shipped import Puzzle, save_puzzles
from .search.budget import Budget, Meter, load
from .search.verdicts import Result, Verdict
from .solving import shorten, shortened, solve

COMMANDS = ("solve", "survey", "arena", "seeds", "puzzles")
MOST_DEALS = 1_000_000  # in an arena, which keeps every game's result


def main(argv: list[str]) -> int:
    """Run the command that `argv[0]` names, and return its exit status."""
    try:
        options = _parser().parse_args(argv)
    except SystemExit as stop:  # argparse has already said why
        return int(stop.code or 0)
    try:
        with _progress(lambda: "Loading the solver, which takes a minute the first time"):
            load()
        options.run(options)
    except (RuleError, NoSuchBot, OSError) as error:
        print(f"solitaire {argv[0]}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _solve(options: argparse.Namespace) -> None:
    position = _position(options)
    budget = Budget(seconds=options.seconds, memory_mb=options.memory)
    started = process_time()
    with _progress(lambda: f"Searching: {process_time() - started:.0f} of {options.seconds:g} s"):
        result = solve(position, budget)
    if result.line:
        with _progress(lambda: "Found a win; shortening it"):
            shorter = shorten(position, result.line, replace(budget, seconds=options.shorten))
        result = replace(shorter, positions=result.positions + shorter.positions)
    seconds = round(process_time() - started, 2)
    if options.json:
        moves = None if result.line is None else list(map(str, result.line))
        extras = {"shortest": result.shortest, "positions": result.positions, "seconds": seconds}
        print(json.dumps({"verdict": result.verdict, "moves": moves} | extras))
    else:
        print(f"{_in_words(result)}\nSearched {result.positions:,} positions in {seconds} CPU s.")


def _position(options: argparse.Namespace) -> Position:
    if options.seed is not None:
        return deal(options.variant, options.seed)
    from solitaire.formats import read_board, read_number

    if options.number is not None:
        if not options.variant.microsoft_deals:
            raise RuleError(f"{options.variant.name} has no numbered deals: give a --seed")
        if not (number := read_number(options.number)):
            raise RuleError(f"{options.number!r} is not the number of a deal, such as 617")
        return numbered_deal(options.variant, number)
    data = sys.stdin.buffer.read() if options.layout == "-" else Path(options.layout).read_bytes()
    return read_board(options.variant, data)


def _in_words(result: Result) -> str:
    if result.verdict is Verdict.UNWINNABLE:
        return "This position is unwinnable: no line of play wins."
    if result.line is None:
        return "The verdict is unknown: the search ran out of --seconds or --memory."
    proof = ", and no shorter win exists" if result.shortest else ""
    moves = textwrap.fill(" ".join(map(str, result.line)), 80, break_on_hyphens=False)
    return f"This position is winnable in {len(result.line)} moves{proof}:\n\n{moves}\n"


def _survey(options: argparse.Namespace) -> None:
    variant = options.variant
    if options.save and not is_shipped(variant):
        raise RuleError("--save is for the games in the package, and not for a file of rules")
    found: list[Verdict] = []
    budget = Budget(seconds=options.seconds, memory_mb=options.memory)
    with _progress(lambda: f"Deal {len(found):,} of {options.deals:,}"):
        found += verdicts(variant, range(1, options.deals + 1), budget)
    survey = tally(found)
    print(json.dumps(survey._asdict()) if options.json else _survey_in_words(variant, survey))
    if options.save:
        save_survey(variant.id, survey)


def _survey_in_words(variant: Variant, survey: Survey) -> str:
    encoding = sys.stdout.encoding  # a file of rules may have a name in any script
    name = variant.name.encode(encoding, "replace").decode(encoding)
    return (
        f"{name}, seeds 1 to {survey.deals:,}: "
        f"{survey.won:,} won, {survey.lost:,} lost, {survey.unknown:,} unknown.\n"
        f"Between {100 * survey.low:.3g}% and {100 * survey.high:.3g}% of deals are winnable "
        "(95% confidence)."
    )


def _arena(options: argparse.Namespace) -> None:
    variant = options.variant
    seeds = [str(seed) for seed in range(1, options.deals + 1)]
    if options.winnable:
        seeds = [each.seed for each in shipped_deals(variant.id)][: options.deals]
    played: list[arena.GameResult] = []
    with redirect_stdout(sys.stderr):  # or what a bot prints would spoil the result
        entrants = {name: find_entrant(name) for name in options.bots}
        with _progress(lambda: _bar(len(played), len(seeds) * len(entrants))):
            played += arena.play_games(variant, entrants, seeds, undo=options.undo)
    records = arena.records(played)
    if options.json:
        bots, games = [each._asdict() for each in records], [each._asdict() for each in played]
        print(json.dumps({"bots": bots, "games": games}))
    else:
        print(arena.table(records))


def _bar(done: int, games: int, width: int = 30) -> str:
    return f"[{'#' * (width * done // games):{width}}] {done:,} of {games:,} games"


def _seeds(options: argparse.Namespace) -> None:
    variant = options.variant
    with _progress(lambda: f"{len(shipped_deals(variant.id))} of {options.count} deals"):
        for seed in options.seed:
            opening = deal(variant, seed)
            result = solve(opening, Budget(seconds=options.seconds))
            if result.line is None:
                print(f"Seed {seed} is left out: it is {result.verdict}.")
                continue
            line = shortened(opening, result.line, Budget(seconds=options.shorten))
            save_deal(variant.id, ShippedDeal(seed, list(map(str, line))))
        while len(shipped_deals(variant.id)) < options.count:
            if find := mine(variant, options.seconds, options.shorten):
                save_deal(variant.id, ShippedDeal(find.seed, list(map(str, find.line))))
    known = {} if options.regrade else shipped_ease(variant.id)
    with _progress(lambda: "Grading"):
        seeds = [each.seed for each in shipped_deals(variant.id)]
        save_ease(variant.id, {s: known.get(s) or ease(deal(variant, s)) for s in seeds})
    print(f"{variant.name} ships with {len(shipped_deals(variant.id))} proven deals.")


def _puzzles(options: argparse.Namespace) -> None:
    variant = options.variant
    found: list[Puzzle] = []
    with _progress(lambda: f"{len(found)} of {options.count} puzzles"):
        meter = Meter(Budget(seconds=options.seconds))
        found += mine_puzzles(variant, options.count, options.wrong, meter)
    if not found:
        raise RuleError(f"No puzzle of {variant.name} was found in time, so nothing has changed")
    save_puzzles(variant.id, found, retire=options.retire)
    print(f"{variant.name} ships with {len(found)} puzzles.")


@contextmanager
def _progress(describe: Callable[[], str]) -> Iterator[None]:
    """Keep one line up to date on a terminal, and wipe it at the end."""
    done = threading.Event()

    def show() -> None:
        while sys.stderr.isatty() and not done.wait(0.25):
            print(f"\r{describe()}\x1b[K", end="", file=sys.stderr, flush=True)
        if sys.stderr.isatty():
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)

    thread = threading.Thread(target=show)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="solitaire")
    commands = parser.add_subparsers(required=True)

    def command(
        name: str, run: Callable[[argparse.Namespace], None], summary: str
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(run=run)
        if run in (_solve, _survey):
            about = "a game's id or name, or a JSON file of its rules"
            sub.add_argument("variant", type=_variant_or_rules, help=about)
        else:
            sub.add_argument("variant", type=_variant, help="a game's id or name")
        return sub

    solving = command("solve", _solve, "Find a win, or prove that there is none.")
    source = solving.add_mutually_exclusive_group(required=True)
    source.add_argument("--seed", type=_seed, help="the seed of a deal")
    source.add_argument("--number", metavar="N", help="one of Microsoft's FreeCell deals")
    source.add_argument("--layout", metavar="FILE", help="a board in a file, or - for stdin")

    surveying = command("survey", _survey, "Estimate the share of deals that can be won.")
    about = "how many deals to try (default %(default)s)"
    surveying.add_argument("--deals", type=_count, default=100, metavar="N", help=about)
    about = "keep the result in the package, for the rules page"
    surveying.add_argument("--save", action="store_true", help=about)

    playing = command("arena", _arena, "Play bots on the same deals, and compare their win rates.")
    about = f"FILE.py:NAME, MODULE:NAME, or one of {', '.join(BUILT_IN)}"
    playing.add_argument("bots", nargs="+", metavar="bot", help=about)
    about = "how many deals each plays (default %(default)s)"
    playing.add_argument("--deals", type=_deals, default=100, metavar="N", help=about)
    playing.add_argument("--winnable", action="store_true", help="use the shipped, proven deals")
    playing.add_argument("--undo", action="store_true", help="allow undo, as a daily does")

    seeding = command("seeds", _seeds, "Add proven deals to those that the package ships.")
    about = "stop when the game has this many (default %(default)s)"
    seeding.add_argument("--count", type=_count, default=40, metavar="N", help=about)
    about = "try these seeds before random ones"
    seeding.add_argument("--seed", type=_word, nargs="+", default=[], help=about)
    about = "grade every shipped deal again, and not only the new ones"
    seeding.add_argument("--regrade", action="store_true", help=about)

    summary = "Mine the puzzles that the package ships, in place of those that it has."
    mining = command("puzzles", _puzzles, summary)
    about = "how many to find (default %(default)s)"
    mining.add_argument("--count", type=_count, default=100, metavar="N", help=about)
    about = "the fewest wrong moves that a puzzle may have (default %(default)s)"
    mining.add_argument("--wrong", type=_count, default=2, metavar="N", help=about)
    about = "CPU seconds after which to stop with fewer (default %(default)s)"
    mining.add_argument("--seconds", type=_some_seconds, default=600, metavar="N", help=about)
    about = "keep the puzzles that it has open to those who answered them"
    mining.add_argument("--retire", action="store_true", help=about)

    for sub, seconds in (solving, 30), (surveying, 1), (seeding, 60):
        about = "CPU seconds for each search (default %(default)s)"
        sub.add_argument("--seconds", type=_some_seconds, default=seconds, metavar="N", help=about)
    for sub in (solving, seeding):
        about = "CPU seconds for shortening a win (default %(default)s)"
        sub.add_argument("--shorten", type=_seconds, default=1, metavar="N", help=about)
    for sub in (solving, surveying):
        about = "memory for each search (default %(default)s)"
        sub.add_argument("--memory", type=_count, default=512, metavar="MB", help=about)
    for sub in (solving, surveying, playing):
        sub.add_argument("--json", action="store_true", help="print the result as JSON")
    return parser


def _variant(text: str) -> Variant:
    if variant := find_variant(text):
        return variant
    raise argparse.ArgumentTypeError(f"no game is called {text!r}; try {', '.join(VARIANTS)}")


def _variant_or_rules(text: str) -> Variant:
    if find_variant(text) or not (os.path.lexists(text) or text.endswith(".json")):
        return _variant(text)
    from solitaire.formats.rule_files import MOST_BYTES, read_rules

    try:
        with Path(text).open("rb") as file:
            return read_rules(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise argparse.ArgumentTypeError(f"{text}: {error.strerror}") from None
    except RuleError as error:
        raise argparse.ArgumentTypeError(f"{text}: {error}") from None


def _seed(text: str) -> str:
    if text and text.isprintable():
        return text
    raise argparse.ArgumentTypeError(f"{text!r} is not a seed: it must be printable text")


def _word(text: str) -> str:
    if " " not in text:
        return _seed(text)
    raise argparse.ArgumentTypeError(f"{text!r} cannot be shipped: the seed must be one word")


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds")


def _some_seconds(text: str) -> float:
    if seconds := _seconds(text):
        return seconds
    raise argparse.ArgumentTypeError("a search needs some time")


def _count(text: str) -> int:
    with suppress(ValueError):
        if int(text) > 0:
            return int(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")


def _deals(text: str) -> int:
    if (count := _count(text)) <= MOST_DEALS:
        return count
    raise argparse.ArgumentTypeError(f"play {MOST_DEALS:,} deals at most")
