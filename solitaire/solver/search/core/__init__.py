"""The inner loops of the solver, compiled with Numba.

Importing this package compiles it, or loads it from the cache. That takes a second at best and
much memory, so no module that a web process or a worker imports may import it at its top.
"""

from . import beam, best_first, lines, look_ahead

__all__ = ["beam", "best_first", "lines", "look_ahead"]
