"""Stopping and starting a game's clock. Both are safe to repeat, and need no `seq`."""

from contextlib import suppress

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from solitaire.api.problems import Forbidden, GameOver, TooLarge
from solitaire.api.throttle import Caller, spend_storage

from . import store
from .events import EventType, PauseCause
from .folds import Fold, noted
from .models import Game
from .moves import current

MAX_PAUSES = 500


def can_pause(game: Game, fold: Fold) -> bool:
    return not (game.is_competing or fold.play.ending) and fold.pauses.begun < MAX_PAUSES


def pause(game: Game, by: Caller, cause: PauseCause) -> Fold:
    """A clock that is not running is left alone, but a pause that is asked for replaces one for a
    hidden page, which would end when the page is shown."""
    while True:
        fold = _pausable(game)
        if not fold.first_move_at or fold.pauses.cause in (cause, "asked"):
            return fold
        if not can_pause(game, fold):
            words = ngettext(
                "A game may be paused at most %(count)s time.",
                "A game may be paused at most %(count)s times.",
                MAX_PAUSES,
            )
            raise TooLarge(words % {"count": MAX_PAUSES})
        spend_storage(by, 2)  # for resuming too, which is never refused
        entries, after = noted(fold, EventType.PAUSED, timezone.now(), cause=cause)
        with suppress(store.Overtaken):
            store.append(game, entries, after)
            return after


def resume(game: Game) -> Fold:
    while (fold := _pausable(game)).pauses.cause:
        entries, after = noted(fold, EventType.RESUMED, timezone.now())
        with suppress(store.Overtaken):
            store.append(game, entries, after)
            return after
    return fold


def _pausable(game: Game) -> Fold:
    if game.is_competing:
        raise Forbidden(_("The clock never stops in a competition."))
    if (fold := current(game)).play.ending:
        raise GameOver(_("This game is over, so its clock has stopped for good."))
    return fold
