"""Adding each entrant's rounds up into a score, and reading the table."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import F, Q, QuerySet

from leaderboard.contests.models import Attempt
from leaderboard.contests.scores import Tally
from solitaire.jobs.backlogs import Backlog
from solitaire.jobs.registry import nudge

from .access import changing
from .models import Entrant, Tournament

TO_SCORE = Backlog("standing", lambda: Entrant.objects.filter(changes__gt=F("changes_counted")))


class Totals(NamedTuple):
    wins: int
    moves: int  # over the wins
    seconds: float  # likewise
    cleared: int  # in the other rounds
    revealed: int  # likewise

    @classmethod
    def of(cls, results: Iterable[dict[str, Any]]) -> "Totals":
        counting = [result for result in results if result["counts"]]
        won = [result for result in counting if result["won"]]
        rest = [result for result in counting if not result["won"]]
        return cls(
            len(won),
            sum(result["moves"] for result in won),
            round(sum(result["seconds"] for result in won), 3),
            sum(result["cleared"] for result in rest),
            sum(result["revealed"] for result in rest),
        )


def score_of(tournament: Tournament, results: list[dict[str, Any]]) -> str:
    """Digits that sort from the best to the worst, and are equal for a shared rank.

    Time is in whole seconds, as in a daily: a network's delay should not part two players.
    """
    wins, moves, seconds, cleared, revealed = Totals.of(results)
    by_moves = tournament.scoring == Tournament.Scoring.MOVES
    progress = f"{9999 - cleared}{9999 - revealed}"
    if tournament.scoring_version == 1:
        return f"{99 - wins}{moves if by_moves else round(seconds * 1000):012}{progress}"
    spent, tie_break = (moves, int(seconds)) if by_moves else (int(seconds), moves)
    return f"{99 - wins}{spent:012}{progress}{tie_break:09}{int(not has_rank(results))}"


def has_rank(results: list[dict[str, Any]]) -> bool:
    """An entrant with no game that counts is listed at the foot of the table, without one."""
    return any(result["counts"] for result in results)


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
    results = defaultdict(list)
    attempts = Attempt.objects.filter(
        contest__round__tournament=tournament,
        player__in=[entrant.player_id for entrant in entrants],
        state=Attempt.State.VERIFIED,
    )
    for attempt in attempts.annotate(number=F("contest__round__number")).order_by("number"):
        results[attempt.player_id].append(_result(tournament, attempt, attempt.number))
    unranked = those_who_know(tournament)
    for entrant in entrants:
        entrant.results = results[entrant.player_id]
        is_out = entrant.state != Entrant.State.ENTERED or entrant.player.is_banned
        score = score_of(tournament, entrant.results)
        entrant.score = "" if is_out or entrant.player_id in unranked else score
        yield entrant


def those_who_know(tournament: Tournament) -> set[int]:
    """If any deal was chosen: whoever chose one, and the organisers that it names."""
    choosers = set(tournament.rounds.exclude(chosen_by=None).values_list("chosen_by", flat=True))
    return choosers and choosers | _named(tournament)


def table_of(tournament: Tournament, bots: bool = False) -> QuerySet[Entrant]:
    """Everyone in the standings, or the bots alone."""
    rows = tournament.entrants.filter(_listed(bots))
    return rows.select_related("player").order_by("score", "pk")


def rank_of(entrant: Entrant, bots: bool = False) -> int:
    rows = Entrant.objects.filter(_listed(bots), tournament=entrant.tournament_id)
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


def _listed(bots: bool) -> Q:
    return Q(score__gt="", player__is_bot=True) if bots else Q(score__gt="")


def _named(tournament: Tournament) -> set[int]:
    """Not its club's organisers, or a change of roles there would change a final table."""
    return {tournament.organiser_id, *tournament.co_organisers.values_list("pk", flat=True)}


def _result(tournament: Tournament, attempt: Attempt, number: int) -> dict[str, Any]:
    set_aside = bool(attempt.standing_flags) and tournament.scoring_version > 1
    return {
        "round": number,
        **Tally.stored_in(attempt)._asdict(),
        "flags": attempt.standing_flags,
        "disqualified": attempt.disqualified,
        "counts": not (attempt.disqualified or set_aside),
        "game": attempt.game_id,
    }
