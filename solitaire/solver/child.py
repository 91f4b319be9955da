"""`python -m solitaire.solver.child`: one search, in a process of its own.

It reads one line of JSON, writes one, and exits. `docs/solver.md` lists the jobs.
"""

import json
import os
import select
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from time import process_time
from typing import Any, TypeAlias

from solitaire.engine import VARIANTS, Move, Position, parse_moves

from .advice import Analysis, Retry, analyse, hint, retry, review
from .budget import Budget
from .fresh import fresh_deal
from .grades import Grade, grade
from .miner import mine
from .shortcuts import shortened
from .verdicts import Verdict, solve

Json: TypeAlias = dict[str, Any]

NICENESS = 10
REPORT_EVERY = 0.5  # seconds


def answer(request: Json) -> Json:
    return _JOBS[request["job"]](request)


def _mine(request: Json) -> Json:
    variant, hard = VARIANTS[request["variant"]], request.get("hard", False)
    find = mine(variant, request["seconds"], request.get("shorten_seconds", 0), hard=hard)
    if find is None:
        return {"seed": None}
    return {"seed": find.seed, "line": _written(find.line), "shortest": find.shortest}


def _fresh(request: Json) -> Json:
    deal = fresh_deal(
        VARIANTS[request["variant"]],
        request["seconds"],
        request["polish_seconds"],
        list(map(Grade, request.get("grades") or Grade)),
        daily=request.get("daily", False),
    )
    if deal is None:
        return {"line": None}
    cards = {"seed": deal.seed, "layout": None if deal.seed else deal.opening.layout()}
    return cards | {"line": _written(deal.line), "grade": deal.grade, "fair": deal.fair}


def _grade(request: Json) -> Json:
    opening = _opening(request)
    line = shortened(opening, _known(request), Budget(seconds=request["seconds"]))
    return {"grade": grade(opening), "line": _written(line)}


def _hint(request: Json) -> Json:
    line = parse_moves(request["line"])
    advice = hint(_opening(request), line, _known(request), request["seconds"])
    details: dict[Verdict, Json] = {
        Verdict.WINNABLE: {"move": advice.move and str(advice.move), "line": _written(advice.line)},
        Verdict.UNWINNABLE: {"undo_to": advice.undo_to},
        Verdict.UNKNOWN: {},
    }
    return {"verdict": advice.verdict} | details[advice.verdict]


def _analyse(request: Json) -> Json:
    moves = parse_moves(request["moves"])
    return _analysis(analyse(_opening(request), moves, _known(request), request["seconds"]))


def _review(request: Json) -> Json:
    moves = parse_moves(request["moves"])
    found = review(_opening(request), moves, _known(request), request["seconds"])
    judgements = [
        {"move": index, **judged._asdict(), "better": _written(judged.better)}
        for index, judged in sorted(found.judgements.items())
    ]
    chances = [chance._asdict() for chance in found.chances]
    return _analysis(found.analysis) | {"judgements": judgements, "chances": chances}


def _retry(request: Json) -> Json:
    line = parse_moves(request["line"])
    found = retry(_opening(request), line, _known(request), request["seconds"])
    if not isinstance(found, Retry):
        return {"verdict": found}
    wins = list(map(_written, found.wins))
    return {"made": found.made, "wins": wins, "unknown": _written(found.unknown)}


def _analysis(analysis: Analysis) -> Json:
    return analysis._asdict() | {
        "better_line": _written(analysis.better_line),
        "best_line": _written(analysis.best_line),
    }


def _judge(request: Json) -> Json:
    opening, seconds = _opening(request), request["seconds"]
    found = solve(opening, Budget(seconds=0.85 * seconds))
    line = found.line and shortened(opening, found.line, Budget(seconds=0.15 * seconds))
    return {"verdict": found.verdict, "line": _written(line)}


_JOBS: dict[str, Callable[[Json], Json]] = {
    "mine": _mine,
    "fresh": _fresh,
    "grade": _grade,
    "hint": _hint,
    "analyse": _analyse,
    "review": _review,
    "retry": _retry,
    "judge": _judge,
}


def _opening(request: Json) -> Position:
    return Position.of(VARIANTS[request["variant"]], request["layout"], request.get("redeals_left"))


def _known(request: Json) -> list[Move]:
    return parse_moves(request.get("known") or [])


def _written(line: Sequence[Move] | None) -> list[str] | None:
    return None if line is None else list(map(str, line))


def _exit_when_orphaned(parent: int) -> None:
    """Watch for a new parent, and for an output pipe that nobody reads.

    The second catches a parent that died before this process could learn its id. Linux's
    parent-death signal would not do: it fires when the parent *thread* ends.
    """
    output = select.poll()
    output.register(sys.stdout, 0)  # errors and hang-ups are always reported
    while os.getppid() == parent and not output.poll(200):
        pass
    os._exit(1)


@contextmanager
def _reporting(seconds: float) -> Iterator[None]:
    """Meanwhile, print the share of these CPU seconds that has been used, a line at a time."""
    done = threading.Event()

    def report() -> None:
        while not done.wait(REPORT_EVERY):
            print(round(min(process_time() / seconds, 0.99), 2), flush=True)

    reporter = threading.Thread(target=report)
    reporter.start()
    try:
        yield
    finally:
        done.set()
        reporter.join()


def main() -> int:
    if os.name == "posix":
        os.nice(NICENESS)
        threading.Thread(target=_exit_when_orphaned, args=[os.getppid()], daemon=True).start()
    try:
        request = json.loads(sys.stdin.readline())
        with _reporting(request["seconds"]) if "progress" in request else nullcontext():
            reply = answer(request)
    except (KeyError, TypeError, ValueError) as error:
        print(f"The solver cannot answer this request: {error!r}", file=sys.stderr)
        return 2
    print(json.dumps(reply), flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
