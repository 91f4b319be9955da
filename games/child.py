"""Asking the solver, in a process of its own: a search on a thread would slow every move."""

import json
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from solitaire.engine import Position

PATIENCE = 20  # times the CPU seconds asked for, since the child gives way to everything else

_running: set[subprocess.Popen[str]] = set()
_stopping = threading.Event()


class NoAnswer(Exception):
    """The search was stopped, or failed."""


def ask(
    job: str,
    seconds: float,
    *,
    on_progress: Callable[[float], object] | None = None,
    **request: Any,
) -> dict[str, Any]:
    """`on_progress` hears, twice a second, what share of the time has been used."""
    command = [sys.executable, "-P", "-m", "solitaire.solver.child"]
    question = {"job": job, "seconds": seconds, **request}
    if on_progress:
        question["progress"] = True
    pipe, answer = subprocess.PIPE, None
    # In its own group, so that Ctrl-C reaches the server alone, which then ends the child. Not in
    # its own session: Linux shares the CPU evenly among sessions, whatever their priority.
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=pipe, text=True, process_group=0
    ) as child:
        _running.add(child)
        overdue = threading.Timer(30 + PATIENCE * seconds, child.kill)
        overdue.start()
        try:
            if _stopping.is_set():
                child.kill()
            for line in _conversation(child, json.dumps(question)):
                if line.startswith("{"):
                    answer = line
                elif on_progress:
                    on_progress(float(line))
            complaint = child.stderr.read() if child.stderr else ""
            child.wait()
            took_too_long = overdue.finished.is_set()
        finally:
            overdue.cancel()
            child.kill()
            _running.discard(child)
    if _stopping.is_set():
        raise NoAnswer("The server is stopping")
    if child.returncode or not answer:
        end = "took too long" if took_too_long else f"ended with {child.returncode}"
        raise NoAnswer(f"The {job} search {end}: {complaint[-500:]}")
    result: dict[str, Any] = json.loads(answer)
    return result


def _conversation(child: subprocess.Popen[str], question: str) -> Iterator[str]:
    if child.stdin and child.stdout:
        with suppress(BrokenPipeError), child.stdin:  # if it has died, its status will say so
            print(question, file=child.stdin)
        yield from child.stdout


def described(position: Position) -> dict[str, Any]:
    return {
        "variant": position.variant.id,
        "layout": position.layout(),
        "redeals_left": position.redeals_left,
    }


def stop_all() -> None:
    """End every search for good, as the server stops."""
    _stopping.set()
    for child in list(_running):
        child.kill()
