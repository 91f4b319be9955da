"""Where long replays run: in turns, and in a process of their own.

On a thread they would hold the interpreter, and every move would wait for them. Whatever is sent
here must be a module's own function, which needs neither settings nor a database.
"""

import atexit
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any, TypeVar

from solitaire.api.problems import Unavailable
from solitaire.api.throttle import Caller
from solitaire.live.turns import Turns

T = TypeVar("T")

SHORT = 200  # so many moves cost less than a request does, and are replayed on the spot
LETTERS_A_MOVE = 4  # the fewest: `w-f` and a space
GUESSWORK = 400  # at least, for a text that may be in FreeCell's notation, which is read by trial


class Aside:
    """One low-priority process, which is started when it is first needed, and takes turns."""

    def __init__(self) -> None:
        self.turns = Turns()
        self.process: subprocess.Popen[bytes] | None = None
        atexit.register(self.stop)

    def run(self, by: Caller, work: Callable[..., T], *args: Any) -> T:
        """`work(*args)`. It raises what the work raises."""
        with self.turns.take(by):
            outcome: T | Exception = self._ask(pickle.dumps((work, args)))
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def stop(self) -> None:
        if process := self.process:
            self.process = None
            with suppress(OSError), process:
                process.kill()

    def _ask(self, question: bytes) -> Any:
        process = self._running()
        assert process.stdin is not None
        assert process.stdout is not None
        try:
            process.stdin.write(question)
            process.stdin.flush()
            return pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.stop()
            raise Unavailable("The replay was interrupted. Try again.", retry_after=2) from error

    def _running(self) -> subprocess.Popen[bytes]:
        if self.process is None or self.process.poll() is not None:
            self.stop()
            command = [sys.executable, "-P", "-m", f"{__name__}_process"]
            pipe = subprocess.PIPE
            # In its own group, so that Ctrl-C reaches the server alone. It ends with its input.
            group = 0 if os.name == "posix" else None
            self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, process_group=group)
        return self.process


_aside = Aside()


def turn(by: Caller, moves: int) -> AbstractContextManager[None]:
    """For reading or writing so many events. Never wait for it inside a transaction."""
    return _aside.turns.take(by) if moves > SHORT else nullcontext()


def run(by: Caller, moves: int, work: Callable[..., T], *args: Any) -> T:
    """`work(*args)`, which replays about so many moves. It raises what the work raises."""
    return _aside.run(by, work, *args) if moves > SHORT else work(*args)
