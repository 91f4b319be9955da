"""How the attempts of a race or a duel stand, while they are played and afterwards."""

from collections.abc import Iterable
from typing import NamedTuple

from games.log import store
from solitaire.ranking import Tally, by_first_to_win

from .models import Attempt
from .presence import is_away


class SoFar(NamedTuple):
    tally: Tally = Tally(False, 0, 0, 0, None)
    finished: bool = False
    away: bool = False


def so_far(attempt: Attempt, last_seq: int | None) -> SoFar:
    """A game that outlasts its contest is still sealed, and is read from its log like any other."""
    contest, game = attempt.contest, attempt.game
    if attempt.state == Attempt.State.VERIFIED:
        return SoFar(Tally.stored_in(attempt), finished=True)
    if game is None or (contest.is_final and (attempt.is_judged or not game.sealed)):
        return SoFar(Tally.stored_in(attempt), contest.is_final)
    fold = store.load(game, last_seq)
    finished = fold.play.ending is not None
    return SoFar(fold.tally, finished, not finished and is_away(attempt, fold.at))


def leaders(attempts: Iterable[Attempt]) -> list[Attempt]:
    """Those in first place, if that is known: the quickest win, or else the most progress."""
    standing = [each for each in attempts if not (each.is_struck_out or each.is_late)]
    if not all(each.is_judged for each in standing):
        return []
    scores = {each: by_first_to_win(Tally.stored_in(each)) for each in standing}
    best = min(scores.values(), default=None)
    return [each for each, score in scores.items() if score == best]
