"""A daily's result as a few lines to send to friends. They name no card and no move."""

import threading
from collections.abc import Sequence
from itertools import pairwise

from cachetools import LRUCache, cached
from django.http import HttpRequest
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.log import replayer, store
from games.log.folds import Progress, retraced
from games.models import Game
from games.variants.lookup import local_name, variant_of
from leaderboard.models import Attempt, Daily
from leaderboard.profiles.streaks import starts_of, streak
from solitaire.api.prepared_queries import Lookup
from solitaire.api.throttle import Caller

SQUARES = 10
QUICK, SLOWER, SLOW, UNREACHED = "🟩", "🟨", "🟧", "⬜"

_game_by_id = Lookup(Game, "id")


def shared_result(request: HttpRequest, daily: Daily, attempt: Attempt) -> str:
    """For the attempt's own player. It is empty until the game is over, or if it does not count."""
    game = _game_by_id(attempt.game_id) if attempt.game_id else None
    par = daily.deal and daily.deal.par
    if not (game and game.ended_at and par) or attempt.is_struck_out:
        return ""
    cleared, squares = _progress(game, par)
    days = _streak(daily, attempt, game)
    title = _("%(game)s solitaire, daily %(date)s")
    unwon = _("Cards cleared: %(cleared)s (moves %(moves)s, par %(par)s)")
    run = ngettext("%(count)s-day streak", "%(count)s-day streak", days) % {"count": days}
    lines = [
        title % {"game": local_name(daily.variant), "date": date_format(daily.day, _("j F Y"))},
        _won(game.moves, par)
        if game.status == Game.Status.WON
        else unwon % {"cleared": cleared, "moves": game.moves, "par": par},
        squares,
        f"🔥 {run}" if days else "",
        request.build_absolute_uri(daily.get_absolute_url()),
    ]
    return "\n".join(filter(None, lines))


def strip(progress: Sequence[Progress], goal: int, par: int) -> str:
    """A square for each tenth of the cards, coloured by its moves against a tenth of par.

    The pace of the solver's own line would be a fairer measure, but it is secret.
    """
    reached = [
        next(each.moves for each in progress if each.cleared * SQUARES >= goal * part)
        for part in range(SQUARES + 1)
        if progress[-1].cleared * SQUARES >= goal * part
    ]
    paces = [(after - before) * SQUARES / par for before, after in pairwise(reached)]
    squares = (QUICK if pace <= 1 else SLOWER if pace <= 2 else SLOW for pace in paces)
    return "".join(squares).ljust(SQUARES, UNREACHED)


def _won(moves: int, par: int) -> str:
    if moves == par:
        words = ngettext("Won in %(count)s move, on par", "Won in %(count)s moves, on par", moves)
    elif moves < par:
        words = ngettext(
            "Won in %(count)s move, %(gap)s under par",
            "Won in %(count)s moves, %(gap)s under par",
            moves,
        )
    else:
        words = ngettext(
            "Won in %(count)s move, %(gap)s over par",
            "Won in %(count)s moves, %(gap)s over par",
            moves,
        )
    return words % {"count": moves, "gap": abs(moves - par)}


@cached(LRUCache(10_000), lock=threading.Lock())
def _progress(game: Game, par: int) -> tuple[int, str]:
    """The most cards cleared, and the strip. A daily's page is fetched again and again."""
    by, variant = Caller(game.owner_id), variant_of(game.variant)
    with replayer.turn(by, game.seq):
        progress = replayer.run(by, game.seq, retraced, store.read(game))[1]
    cleared, goal = progress[-1].cleared, variant.goal.to_clear(variant) or len(variant.pack)
    return cleared, strip(progress, cleared if game.status == Game.Status.WON else goal, par)


def _streak(daily: Daily, attempt: Attempt, game: Game) -> int:
    """A win is shared the moment that it is made, which is before it has been verified."""
    starts = starts_of(attempt.player)
    days_won = {start.day for start in starts if start.won}
    is_awaited = game.status == Game.Status.WON and not attempt.is_judged
    return streak(starts)["current"] + (is_awaited and daily.day not in days_won)
