"""Calling a function in a low-priority child process. On a thread it would slow every move.

The function must be a module's own, and need neither settings nor a database.
"""

import atexit
import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from typing import Any, ParamSpec, TypeVar
from weakref import WeakSet

from solitaire.api.problems import Unavailable

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

# Both give way to moves, and the solver also to the work that a request is waiting for.
REQUEST_NICENESS, SOLVER_NICENESS = 5, 10
GRACE, SLOWDOWN = 30, 20  # a call may take 30 s by the clock, plus 20 times its CPU seconds

_children: WeakSet["Child"] = WeakSet()
_stopping = threading.Event()


class Interrupted(Unavailable):
    """The child was stopped, took too long or died."""

    def __init__(self) -> None:
        super().__init__("The work was interrupted. Try again.", retry_after=2)


class Child:
    """It takes one call at a time. Its process starts at the first, and ends with its parent.

    With a budget of CPU `seconds`, a call that takes far longer is ended, and `on_progress` hears
    twice a second what share of the budget is used.
    """

    def __init__(
        self,
        niceness: int = REQUEST_NICENESS,
        seconds: float | None = None,
        on_progress: Callable[[float], object] | None = None,
    ) -> None:
        self.niceness, self.seconds, self.on_progress = niceness, seconds, on_progress
        self.process: subprocess.Popen[bytes] | None = None
        _children.add(self)

    def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises what the function raises, or Interrupted."""
        question = pickle.dumps(
            (partial(function, *args, **kwargs), self.on_progress and self.seconds)
        )
        process = self._started()
        overdue = threading.Timer(GRACE + SLOWDOWN * (self.seconds or 0), process.kill)
        if self.seconds:
            overdue.start()
        try:
            kind, outcome = self._ask(process, question)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.close()
            if not _stopping.is_set():
                logger.warning("A child process ended with status %s", process.returncode)
            raise Interrupted from error
        finally:
            overdue.cancel()
        if kind == "raised":
            raise outcome
        result: T = outcome
        return result

    def close(self) -> None:
        if process := self.process:
            self.process = None
            with suppress(OSError), process:
                process.kill()

    def _ask(self, process: subprocess.Popen[bytes], question: bytes) -> tuple[str, Any]:
        assert process.stdin is not None
        assert process.stdout is not None
        process.stdin.write(question)
        process.stdin.flush()
        while True:
            kind, value = pickle.load(process.stdout)
            if kind != "progress" or not self.on_progress:
                return kind, value
            self.on_progress(value)

    def _started(self) -> subprocess.Popen[bytes]:
        if self.process is None or self.process.poll() is not None:
            self.close()
            command = [sys.executable, "-P", "-m", f"{__name__}_main", str(self.niceness)]
            # In its own group, so that Ctrl-C reaches the server alone. Not in its own session:
            # Linux shares the CPU evenly among sessions, whatever their priority.
            group, pipe = 0 if os.name == "posix" else None, subprocess.PIPE
            self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, process_group=group)
        if _stopping.is_set():
            self.process.kill()
        return self.process


def call_solver(
    seconds: float, search: "partial[T]", on_progress: Callable[[float], object] | None = None
) -> T:
    """In a child of its own, which ends with the search and so gives its memory back."""
    with closing(Child(SOLVER_NICENESS, seconds, on_progress)) as child:
        return child.call(search)


@atexit.register
def stop_all() -> None:
    """End every child for good, as the server stops."""
    _stopping.set()
    for child in list(_children):
        if process := child.process:
            process.kill()
