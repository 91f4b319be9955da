"""Adding each entrant's rounds up into a score, and reading the table."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.db import transaction
from django.db.models import F, Q, QuerySet

from leaderboard.contests.models import Attempt
from leaderboard.iterables import grouped
from solitaire.jobs.backlogs import Backlog
from solitaire.jobs.registry import nudge
from solitaire.ranking import Tally, round_result, tournament_score

from .access import changing
from .models import Entrant, Tournament

TO_SCORE = Backlog("standing", lambda: Entrant.objects.filter(changes__gt=F("changes_counted")))


@transaction.atomic(savepoint=False)
def rescore(entrants: QuerySet[Entrant]) -> None:
    """Note that these entrants' rows must be written again."""
    list(entrants.select_for_update(no_key=True, of=["self"]).order_by("pk").values("pk"))
    entrants.update(changes=F("changes") + 1)
    nudge(TO_SCORE)


def rescore_organisers(tournament: Tournament) -> None:
    """For when it may have changed who has seen a deal."""
    rescore(tournament.entrants.filter(Q(score="") | Q(player__in=_named(tournament))))


def write_scores(tournament: Tournament, entrants: Sequence[Entrant]) -> None:
    """Each entrant's count of changes is read before their attempts, so none can be missed."""
    with changing(tournament) as locked:
        fresh = locked.entrants.filter(pk__in=[entrant.pk for entrant in entrants])
        for entrant in scored(locked, list(fresh.select_related("player").order_by("pk"))):
            entrant.changes_counted = entrant.changes
            entrant.save(update_fields=["score", "results", "changes_counted"])


def scored(tournament: Tournament, entrants: Sequence[Entrant]) -> Iterator[Entrant]:
    """Each with the score and results that it should have, unsaved."""
    attempts = Attempt.objects.filter(
        contest__round__tournament=tournament,
        player__in=[entrant.player_id for entrant in entrants],
        state=Attempt.State.VERIFIED,
    )
    in_order = attempts.annotate(number=F("contest__round__number")).order_by("number")
    results = grouped((each.player_id, _result(tournament, each, each.number)) for each in in_order)
    unranked = those_who_know(tournament)
    for entrant in entrants:
        entrant.results = results[entrant.player_id]
        is_out = entrant.state != Entrant.State.ENTERED or entrant.player.is_banned
        score = tournament_score(entrant.results, tournament.scoring, tournament.scoring_version)
        entrant.score = "" if is_out or entrant.player_id in unranked else score
        yield entrant


def those_who_know(tournament: Tournament) -> set[int]:
    """If any deal was chosen: whoever chose one, and the organisers that it names."""
    if tournament.who_knew is not None:
        return set(tournament.who_knew)
    choosers = set(tournament.rounds.exclude(chosen_by=None).values_list("chosen_by", flat=True))
    return choosers and choosers | _named(tournament)


def table_of(tournament: Tournament, bots: bool = False) -> QuerySet[Entrant]:
    """Everyone in the standings, or the bots alone."""
    rows = tournament.entrants.filter(listed(bots))
    return rows.select_related("player").order_by("score", "pk")


def rank_of(entrant: Entrant, bots: bool = False) -> int:
    rows = Entrant.objects.filter(listed(bots), tournament=entrant.tournament_id)
    return rows.filter(score__lt=entrant.score).count() + 1


def ranked(
    entrants: Iterable[Entrant], offset: int = 0, bots: bool = False
) -> Iterator[tuple[int, Entrant]]:
    """A stretch of the table with its ranks. A tie may have begun before it."""
    rank, score = 0, ""
    for place, entrant in enumerate(entrants, offset + 1):
        if entrant.score != score:
            rank = rank_of(entrant, bots) if offset and not rank else place
            score = entrant.score
        yield rank, entrant


def listed(bots: bool) -> Q:
    return Q(score__gt="", player__is_bot=True) if bots else Q(score__gt="")


def _named(tournament: Tournament) -> set[int]:
    """Not its club's organisers, or a change of roles there would change a final table."""
    return {tournament.organiser_id, *tournament.co_organisers.values_list("pk", flat=True)}


def _result(tournament: Tournament, attempt: Attempt, number: int) -> dict[str, Any]:
    tally, flags = Tally.stored_in(attempt), attempt.standing_flags
    version = tournament.scoring_version
    return round_result(number, attempt.game_id, tally, flags, attempt.disqualified, version)
