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
from contextlib import suppress
from functools import partial
from typing import Any, ParamSpec, TypeVar
from weakref import WeakSet

from django.utils.translation import gettext as _

from solitaire.api.problems import Unavailable

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
OnProgress = Callable[[float], object]

# Both give way to moves, and the solver also to the work that a request is waiting for.
REQUEST_NICENESS, SOLVER_NICENESS = 5, 10
GRACE, SLOWDOWN = 30, 20  # a call may take 30 s by the clock, plus 20 times its CPU seconds
WARMING_UP = 180  # seconds more for a process's first call, in which the solver may be compiled
IDLE = 90  # seconds after which a solver's child ends, and so gives its memory back

_children: WeakSet["Child"] = WeakSet()
_idle: dict["Child", threading.Timer] = {}  # the solver's, each with the timer that will end it
_idle_lock = threading.Lock()
_stopping = threading.Event()


class Interrupted(Unavailable):
    """The child was stopped, took too long or died."""

    def __init__(self) -> None:
        super().__init__(_("The work was interrupted. Try again."), retry_after=2)


class _Died(Exception):
    """The process had ended before it could begin the call."""


class Child:
    """It takes one call at a time. Its process starts at the first, and ends with its parent."""

    def __init__(self, niceness: int = REQUEST_NICENESS) -> None:
        self.niceness = niceness
        self.process: subprocess.Popen[bytes] | None = None
        _children.add(self)

    def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises what the function raises, or Interrupted."""
        return self.call_within(None, partial(function, *args, **kwargs))

    def call_within(
        self, seconds: float | None, work: "partial[T]", on_progress: OnProgress | None = None
    ) -> T:
        """With a budget of CPU `seconds`, a call that takes far longer is ended, and `on_progress`
        hears twice a second what share of the budget is used."""
        question = pickle.dumps((work, on_progress and seconds))
        limit = seconds and GRACE + SLOWDOWN * seconds
        try:
            kind, outcome = self._ask(question, limit, on_progress)
        except _Died:  # while it was idle, so a new one loses nothing
            kind, outcome = self._ask(question, limit, on_progress)
        if kind == "raised":
            raise outcome
        result: T = outcome
        return result

    def close(self) -> None:
        if process := self.process:
            self.process = None
            with suppress(OSError), process:
                process.kill()

    def _ask(
        self, question: bytes, limit: float | None, on_progress: OnProgress | None
    ) -> tuple[str, Any]:
        is_new, began = self.process is None, False
        process = self._started()
        assert process.stdin is not None
        assert process.stdout is not None
        overdue = threading.Timer((limit or 0) + (WARMING_UP if is_new else 0), process.kill)
        if limit:
            overdue.start()
        try:
            process.stdin.write(question)
            process.stdin.flush()
            began = pickle.load(process.stdout)
            while True:
                kind, value = pickle.load(process.stdout)
                if kind != "progress" or not on_progress:
                    return kind, value
                on_progress(value)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.close()
            if not _stopping.is_set():
                logger.warning("A child process ended with status %s", process.returncode)
            raise (Interrupted if is_new or began else _Died) from error
        finally:
            overdue.cancel()

    def _started(self) -> subprocess.Popen[bytes]:
        if self.process is None:
            command = [sys.executable, "-P", "-m", f"{__name__}_main", str(self.niceness)]
            # In its own group, so that Ctrl-C reaches the server alone. Not in its own session:
            # Linux shares the CPU evenly among sessions, whatever their priority.
            group, pipe = 0 if os.name == "posix" else None, subprocess.PIPE
            self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, process_group=group)
        if _stopping.is_set():
            self.process.kill()
        return self.process


def call_solver(seconds: float, search: "partial[T]", on_progress: OnProgress | None = None) -> T:
    """In an idle child if there is one, because a new one is slow to load the solver."""
    child = _take_idle() or Child(SOLVER_NICENESS)
    try:
        result = child.call_within(seconds, search, on_progress)
    except BaseException:
        child.close()  # it may be in the middle of the search, or out of memory
        raise
    _keep_idle(child)
    return result


def _take_idle() -> Child | None:
    """The one that worked last, so that those which only a rush needed come to their end."""
    with _idle_lock:
        if not _idle:
            return None
        child, timer = _idle.popitem()
    timer.cancel()
    return child


def _keep_idle(child: Child) -> None:
    def end() -> None:
        with _idle_lock:
            if _idle.get(child) is timer:  # or it was taken just now
                del _idle[child]
                child.close()

    timer = threading.Timer(IDLE, end)
    timer.daemon = True
    with _idle_lock:
        _idle[child] = timer
    timer.start()


@atexit.register
def stop_all() -> None:
    """End every child for good, as the server stops."""
    _stopping.set()
    for child in list(_children):
        if process := child.process:
            process.kill()
