"""Judging an attempt by replaying it from the deal, trusting nothing else."""

import logging
from collections.abc import Sequence
from typing import NamedTuple

from django.db import transaction

from games.log import replayer, store
from games.log.events import Entry, EventType
from games.log.folds import Fold, Progress, retraced, stored
from games.log.models import Game
from solitaire.accounts.job_notifications import notify
from solitaire.api.throttle import Caller
from solitaire.engine import Position
from solitaire.jobs.backlogs import Backlog
from solitaire.ranking import Tally

from .documents import attempt_document
from .kinds import kind_of
from .models import Attempt, Contest
from .seals import unseal_games
from .signals import attempts_replayed
from .verification_batches import save_verdicts, still_pending

logger = logging.getLogger(__name__)

TO_VERIFY = Backlog(
    "attempt", lambda: Attempt.objects.filter(state=Attempt.State.PENDING), since="game__ended_at"
)


class Replay(NamedTuple):
    """All that is learnt from one replay, so that nobody needs another."""

    attempt: Attempt
    entries: list[Entry]
    progress: list[Progress]
    tally: Tally


def verify(attempts: Sequence[Attempt]) -> None:
    """These are all at one contest."""
    contest, games = attempts[0].contest, [attempt.game for attempt in attempts if attempt.game]
    longest = max(games, key=lambda game: game.seq)
    with replayer.turn(Caller(longest.owner_id), longest.seq):
        logs = store.read_each(games)
    opening, valid = contest.opening, []
    for attempt in attempts:
        try:
            valid.append(replayed(attempt, logs[str(attempt.game_id)], opening))
        except ValueError as error:
            logger.error("The attempt in game %s is rejected: %s", attempt.game_id, error)
    if valid:
        attempts_replayed.send(Attempt, contest=contest, replays=valid)
    _settle(contest, attempts, {replay.attempt.pk: replay.tally for replay in valid})


def replayed(attempt: Attempt, entries: list[Entry], opening: Position) -> Replay:
    """What the attempt's log achieved from its contest's opening. Raises ValueError."""
    assert attempt.game is not None
    entries = in_time(attempt.game, entries)
    fold, progress = replayer.run(Caller(attempt.player_id), len(entries), retraced, entries)
    return Replay(attempt, entries, progress, tally_of(fold, opening))


def in_time(game: Game, entries: list[Entry]) -> list[Entry]:
    """The log as if it had ended at its deadline. When that is brought forward, a process that
    remembers the old one may still accept some moves."""
    if not (game.deadline and entries and entries[-1].at > game.deadline):
        return entries
    timely = [entry for entry in entries if entry.at <= game.deadline]
    return [*timely, Entry(len(timely), EventType.EXPIRED, game.deadline)]


def tally_of(fold: Fold, opening: Position) -> Tally:
    """Raises ValueError if the game is no valid attempt on that opening."""
    played = fold.play.opening  # whose variant, if it is invented, was made from the log
    if (played.variant.id, stored(played)) != (opening.variant.id, stored(opening)):
        raise ValueError("It was not played on the contest's deal")
    if fold.play.ending is None or fold.assisted:
        raise ValueError("It is unfinished, or was played with hints")
    return fold.tally


@transaction.atomic
def _settle(contest: Contest, attempts: Sequence[Attempt], tallies: dict[int, Tally]) -> None:
    kind_of(contest).results_changed(contest.pk, [attempt.player_id for attempt in attempts])
    pending = still_pending(TO_VERIFY, attempts)
    settled = [attempt for attempt in attempts if attempt.pk in pending]
    for attempt in settled:
        assert attempt.game is not None
        attempt.state, attempt.ended_at = Attempt.State.REJECTED, attempt.game.ended_at
        attempt.disqualified = pending[attempt.pk].disqualified
        if tally := tallies.get(attempt.pk):
            attempt.state = Attempt.State.VERIFIED
            tally.store_in(attempt)
    save_verdicts(settled, "state", "ended_at", "flags")
    if Contest.objects.filter(pk=contest.pk).exclude(finalised_at=None).exists():
        unseal_games(contest)
    notify("attempt", {attempt.player_id: attempt_document(attempt) for attempt in settled})
