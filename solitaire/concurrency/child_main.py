"""The program that a `Child` runs. It reads pickled calls, and writes their progress and ends."""

import os
import pickle
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from time import process_time
from typing import Any

REPORT_EVERY = 0.5  # seconds


def answer(function: Callable[[], Any], seconds: float | None) -> None:
    """Write that it has begun, again and again the share of `seconds` used, and the outcome."""
    _write("began", None)
    done, began = threading.Event(), process_time()

    def report(seconds: float) -> None:
        while not done.wait(REPORT_EVERY):
            _write("progress", round(min((process_time() - began) / seconds, 0.99), 2))

    if seconds:
        (reporter := threading.Thread(target=report, args=[seconds])).start()
    try:
        outcome = "returned", function()
    except Exception as error:
        error.add_note(traceback.format_exc())  # which pickling would lose
        outcome = "raised", error
    done.set()
    if seconds:
        reporter.join()
    _write(*outcome)


def _write(kind: str, value: object) -> None:
    sys.stdout.buffer.write(pickle.dumps((kind, value)))
    sys.stdout.buffer.flush()


def _die(failure: threading.ExceptHookArgs) -> None:
    """The parent then sees the output end."""
    traceback.print_exception(failure.exc_value)
    os._exit(1)


def main() -> None:
    """Calls run on a second thread, so that this one sees the input end when the parent dies."""
    if os.name == "posix":
        os.nice(int(sys.argv[1]))
    threading.excepthook = _die
    with suppress(EOFError):
        while True:
            threading.Thread(target=answer, args=pickle.load(sys.stdin.buffer), daemon=True).start()
    os._exit(0)


if __name__ == "__main__":
    main()
