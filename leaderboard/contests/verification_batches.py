"""What attempts and solutions share: both are claims, which a job checks in batches."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from django.db.models import Window
from django.db.models.functions import RowNumber

from solitaire.jobs.backlogs import Backlog
from solitaire.ranking import Tally

from .models import Outcome

Claim = TypeVar("Claim", bound=Outcome)

PLAYERS_A_ROUND = 200
MOVES_A_BATCH = 2_000  # which shares one transaction, and so must not hold up others' writes
OVERHEAD = 20  # of a claim, counted in moves


class _Queued(NamedTuple):
    place: int  # among its player's claims
    key: object
    contest: int
    moves: int


def in_turns(
    backlog: Backlog[Claim], contest: str, moves: str, *related: str
) -> Iterator[list[Claim]]:
    """Each player's oldest claim, round after round, so that one's flood holds nobody up.

    They come in batches, each for one contest. `contest` and `moves` name a claim's fields.
    """
    place = Window(RowNumber(), partition_by="player", order_by=backlog.since)
    while True:
        due = backlog.due().annotate(place=place).order_by("place", backlog.since)
        front = due.values_list("place", "pk", contest, moves)[: PLAYERS_A_ROUND + 1]
        queue = [_Queued(*row) for row in front]
        firsts = [claim for claim in queue[:PLAYERS_A_ROUND] if claim.place == 1]
        random.shuffle(firsts)  # so that two workers seldom replay the same claim
        for keys in _batches(firsts):
            if batch := list(backlog.rows().filter(pk__in=keys).select_related(*related)):
                yield batch
        if len(firsts) == len(queue):
            return  # any that has arrived meanwhile comes with its own nudge


def _batches(claims: list[_Queued]) -> list[list[object]]:
    batches: list[list[object]] = []
    filling: dict[int, list[object]] = {}
    room: dict[int, int] = defaultdict(int)
    for _, key, contest, moves in claims:
        if room[contest] < moves + OVERHEAD:
            filling[contest], room[contest] = [], MOVES_A_BATCH
            batches.append(filling[contest])
        filling[contest].append(key)
        room[contest] -= moves + OVERHEAD
    return batches


def still_pending(backlog: Backlog[Claim], claims: Sequence[Claim]) -> dict[Any, Claim]:
    """Those that no other worker has settled: afresh, by their keys, and locked."""
    locked = backlog.rows().select_for_update(no_key=True).order_by("pk")
    return {claim.pk: claim for claim in locked.filter(pk__in=[claim.pk for claim in claims])}


def save_verdicts(claims: Sequence[Claim], *fields: str) -> None:
    """With their tallies. An upsert, because `bulk_update` is slower to build than a replay."""
    if claims:
        type(claims[0])._default_manager.bulk_create(
            claims,
            update_conflicts=True,
            unique_fields=["pk"],
            update_fields=[*fields, *Tally._fields],
        )
