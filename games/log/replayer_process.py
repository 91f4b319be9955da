"""The replayer's own process. It reads pickled calls, and writes what each returns or raises."""

import os
import pickle
import sys
from contextlib import suppress

NICENESS = 5  # behind moves, and ahead of the solver


def main() -> None:
    if os.name == "posix":
        os.nice(NICENESS)
    with suppress(EOFError, BrokenPipeError):  # the server has gone
        while True:
            work, args = pickle.load(sys.stdin.buffer)
            try:
                outcome = work(*args)
            except Exception as error:
                outcome = error
            sys.stdout.buffer.write(pickle.dumps(outcome))
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
