"""The decorators that compile a function, and where the compiled code is kept."""

import os
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from inspect import signature
from pathlib import Path
from typing import Any, Final, TypeVar, cast

import numba
from numba.extending import register_jitable
from platformdirs import user_cache_dir

F = TypeVar("F", bound=Callable[..., Any])


def cache_folder() -> Path | None:
    """The first that can be written to. A server with no home of its own has its data folder.

    Numba notices a change only in a function's own file, so each version gets a folder.
    """
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    chosen, data = os.environ.get("NUMBA_CACHE_DIR"), os.environ.get("SOLITAIRE_DATA_DIR")
    for root in filter(None, (chosen, user_cache_dir("solitaire"), data)):
        folder = Path(root, f"solver-{sha256(sources).hexdigest()[:16]}").expanduser()
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return folder
    return None


CACHE = cache_folder()
# Loops are too short to gain from vector instructions, which only make compiling slower.
SETTINGS = {"CACHE_DIR": str(CACHE or ""), "LOOP_VECTORIZE": 0}
ERRORS: Final = "numpy"  # nothing is divided by zero, so nothing checks for that


def compiled(function: F) -> F:
    """For a function that only compiled code calls."""
    return register_jitable(error_model=ERRORS)(function)


def entry_point(function: F) -> F:
    """For one that Python calls. It is compiled at once, for the types of its annotations.

    So it must come after the functions that it calls.
    """
    annotations = (each.annotation for each in signature(function).parameters.values())
    types = tuple(numba.int64 if each is int else each.__metadata__[0] for each in annotations)
    # The settings are the whole process's, and a caller of the solver may use Numba too.
    theirs = {name: getattr(numba.config, name) for name in SETTINGS}
    vars(numba.config).update(SETTINGS)
    try:
        return cast(
            F, numba.njit(types, cache=bool(CACHE), nogil=True, error_model=ERRORS)(function)
        )
    finally:
        vars(numba.config).update(theirs)
