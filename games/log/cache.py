"""Games that this process has folded. A committed log only grows, so none is ever wrong: it may
just be behind."""

import threading

from cachetools import LRUCache

from .folds import Fold

MAX_POSITIONS = 200_000
GAME_OVERHEAD = 20  # what a game holds besides its undo chain, counted in positions

_folds: LRUCache[str, Fold] = LRUCache(
    MAX_POSITIONS, getsizeof=lambda fold: GAME_OVERHEAD + fold.play.step.depth - fold.bottom
)
_lock = threading.Lock()


def recall(game_id: str) -> Fold | None:
    with _lock:
        return _folds.get(game_id)


def remember(game_id: str, fold: Fold) -> None:
    """Only for events that have been committed."""
    with _lock:
        known = _folds.get(game_id)
        if known is None or known.seq < fold.seq:
            _folds[game_id] = fold._replace(snapshots=()) if fold.snapshots else fold


def forget_all() -> None:
    with _lock:
        _folds.clear()
