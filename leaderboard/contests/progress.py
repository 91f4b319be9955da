"""How the attempts of a race or a duel stand, while they are played and afterwards."""

from collections.abc import Iterable

from games.log import store

from .models import Attempt, Contest
from .scores import Tally, by_first_to_win


def tally_so_far(contest: Contest, attempt: Attempt, last_seq: int | None) -> tuple[Tally, bool]:
    """What a player has achieved, and whether they have finished."""
    if contest.is_final or attempt.game is None:
        return Tally.stored_in(attempt), contest.is_final
    fold = store.load(attempt.game, last_seq)
    return Tally.of_game(fold), fold.play.ending is not None


def leaders(attempts: Iterable[Attempt]) -> list[Attempt]:
    """Of verified attempts, those in first place: the quickest win, or else the most progress."""
    standing = (each for each in attempts if not each.is_struck_out)
    scores = {each: by_first_to_win(Tally.stored_in(each)) for each in standing}
    best = min(scores.values(), default=None)
    return [each for each, score in scores.items() if score == best]
