"""Judging an attempt by replaying it from the deal, trusting nothing else."""

import logging
import random
from collections.abc import Iterator
from typing import TypeVar

from django.db import transaction
from django.db.models import Window
from django.db.models.functions import RowNumber

from games.log import replayer, store
from games.log.events import Entry
from games.log.folds import replay
from games.play.new_games import opening_of
from solitaire.accounts.notices import notify
from solitaire.api.throttle import Caller
from solitaire.jobs.backlogs import Backlog

from .documents import attempt_document
from .kinds import kind_of
from .models import Attempt, Outcome
from .scores import Tally
from .signals import attempt_replayed

logger = logging.getLogger(__name__)

BATCH = 50
Claim = TypeVar("Claim", bound=Outcome)

TO_VERIFY = Backlog(
    "attempt", lambda: Attempt.objects.filter(state=Attempt.State.PENDING), since="game__ended_at"
)


def verify_attempt(attempt: Attempt) -> None:
    assert attempt.game is not None
    with replayer.turn(Caller(attempt.player_id), attempt.game.seq):
        entries = store.read(attempt.game)
    try:
        verdict = {"state": Attempt.State.VERIFIED, **replayed_tally(attempt, entries)._asdict()}
    except ValueError as error:
        logger.error("The attempt in game %s is rejected: %s", attempt.game_id, error)
        verdict = {"state": Attempt.State.REJECTED}
    else:
        attempt_replayed.send(Attempt, attempt=attempt, entries=entries)
    with transaction.atomic():
        kind_of(attempt.contest).result_changed(attempt.contest_id, attempt.player_id)
        if TO_VERIFY.rows().filter(pk=attempt.pk).update(ended_at=attempt.game.ended_at, **verdict):
            attempt.refresh_from_db(fields=[*verdict, "disqualified"])
            notify(attempt.player_id, "attempt", attempt_document(attempt))


def replayed_tally(attempt: Attempt, entries: list[Entry]) -> Tally:
    """What the attempt's log achieved on its contest's deal. Raises ValueError."""
    game, deal = attempt.game, attempt.contest.deal
    assert game is not None
    assert deal is not None
    fold = replayer.run(Caller(attempt.player_id), len(entries), replay, entries)
    if fold.play.opening != opening_of(deal):
        raise ValueError("It was not played on the contest's deal")
    if fold.play.ending is None or fold.assisted:
        raise ValueError("It is unfinished, or was played with hints")
    if game.deadline and fold.at > game.deadline:
        raise ValueError("It went on after its deadline")
    return Tally.of_game(fold)


def in_turns(backlog: Backlog[Claim], *related: str) -> Iterator[Claim]:
    """Each player's oldest claim, round after round, so that one's flood holds nobody up."""
    place = Window(RowNumber(), partition_by="player", order_by=backlog.since)
    while firsts := list(
        backlog.due()
        .alias(place=place)
        .filter(place=1)
        .order_by(backlog.since)
        .values_list("pk")[:BATCH]
    ):
        random.shuffle(firsts)  # so that two workers seldom replay the same claim
        for (pk,) in firsts:
            yield from backlog.rows().filter(pk=pk).select_related(*related)
