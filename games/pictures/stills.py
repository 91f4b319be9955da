"""Pictures on request. They have a process of their own, so that not even a long replay waits."""

import threading
from collections.abc import Callable
from typing import Any

from cachetools import LRUCache
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.log import store
from games.log.models import Game
from games.play.access import require_unsealed
from games.variants.lookup import variant_of
from solitaire.api.problems import Invalid
from solitaire.api.throttle import Caller, spend
from solitaire.concurrency.child import Child
from solitaire.concurrency.fair_queue import FairQueue
from solitaire.engine import Position, Variant

from . import painting
from .art import drawings

KEPT_BYTES = 16 * 1024 * 1024

_queue = FairQueue(in_all=1, most_waiting=100)
_painter, _guard = Child(), threading.Lock()
_kept: LRUCache[str, bytes] = LRUCache(KEPT_BYTES, len)


def picture_of(game: Game, at: int | None, by: Caller) -> bytes:
    """A PNG of the position now, or after that event."""
    require_unsealed(game)
    fold, variant = store.load(game), variant_of(game.variant)
    if at is not None and at > fold.seq:
        raise Invalid.of_field("at", _("This game's last event is %(last)s.") % {"last": fold.seq})

    def scene() -> painting.Scene:
        play = (fold if at is None else store.load_at(game, at)).play
        return scene_of(variant, play.position, play.moves)

    key = f"{game.id} {fold.seq if at is None else at} {variant.name} {get_language()}"
    return _painted(key, by, painting.still, lambda: [scene()])


def scene_of(variant: Variant, position: Position, moves: int) -> painting.Scene:
    # Translators: A picture's caption: the position after so many moves, or else as it was dealt.
    note = _("Move %(number)s") % {"number": moves} if moves else _("The deal")
    return painting.Scene(variant, position.visible(), title_of(variant), note)


def title_of(variant: Variant) -> str:
    name = str(variant.local_name)
    return name if variant.in_catalogue or painting.can_write(name) else _("An invented game")


def poster_of(heading: str, title: str, note: str, by: Caller) -> bytes:
    words = [heading, title, note]
    return _painted(repr(words), by, painting.poster, lambda: words)


def _painted(
    key: str, by: Caller, paint: Callable[..., bytes], subject: Callable[[], list[Any]]
) -> bytes:
    if png := _recall(key):
        return png
    spend("pictures drawn", by.address)
    with _queue.turn(by.address, by.player_id):
        # A link that has just been posted is asked for by many at once.
        png = _recall(key) or _painter.call(paint, drawings(), *subject())
        with _guard:
            _kept[key] = png
    return png


def _recall(key: str) -> bytes | None:
    with _guard:
        return _kept.get(key)
