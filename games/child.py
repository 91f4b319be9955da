"""Asking the solver, in a process of its own: a search on a thread would slow every move."""

import json
import subprocess
import sys
import threading
from typing import Any

from solitaire.engine import Position

PATIENCE = 20  # times the CPU seconds asked for, since the child gives way to everything else

_running: set[subprocess.Popen[str]] = set()
_stopping = threading.Event()


class NoAnswer(Exception):
    """The search was stopped, or failed."""


def ask(job: str, seconds: float, **request: Any) -> dict[str, Any]:
    command = [sys.executable, "-P", "-m", "solitaire.solver.child"]
    question = json.dumps({"job": job, "seconds": seconds, **request}) + "\n"
    pipe = subprocess.PIPE
    # In its own group, so that Ctrl-C reaches the server alone, which then ends the child. Not in
    # its own session: Linux shares the CPU evenly among sessions, whatever their priority.
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=pipe, text=True, process_group=0
    ) as child:
        _running.add(child)
        try:
            if _stopping.is_set():
                child.kill()
            answer, complaint = child.communicate(question, timeout=30 + PATIENCE * seconds)
        except subprocess.TimeoutExpired:
            raise NoAnswer(f"The {job} search took too long") from None
        finally:
            child.kill()
            _running.discard(child)
    if _stopping.is_set():
        raise NoAnswer("The server is stopping")
    if child.returncode:
        raise NoAnswer(f"The {job} search ended with {child.returncode}: {complaint[-500:]}")
    result: dict[str, Any] = json.loads(answer)
    return result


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
