"""From bouts to ratings."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Max, Min, OuterRef, Q, QuerySet, Subquery

from leaderboard.contests.attempts import attempts_in
from leaderboard.contests.models import Attempt, Contest
from leaderboard.iterables import batched
from solitaire.accounts.models import Player
from solitaire.jobs import leases
from solitaire.jobs.backlogs import Backlog
from solitaire.jobs.registry import nudge
from solitaire.ranking import Tally, by_first_to_win

from .formula import FIRST_RATING, Skill, after, weight_of
from .models import Bout, Rating

LATELY = timedelta(days=7)  # for which a meeting makes the same two's next one count for less
BATCH = 500
STEP = 200  # bouts that are replayed in one transaction, for which every move waits on SQLite

TO_RATE = Backlog("rating", lambda: Bout.objects.filter(stale=True, number=None))
TO_REPLAY = Backlog("changed rating", lambda: Bout.objects.filter(stale=True, number__isnull=False))

Ratings = dict[tuple[str, int], Rating]  # by variant and player


def rating_of(player: Player, variant: str) -> float:
    found = player.ratings.filter(variant=variant).values_list("rating", flat=True)
    return next(iter(found), FIRST_RATING)


def note_bout(contest: Contest, first: int, second: int) -> None:
    """In the transaction that makes the contest final."""
    assert contest.finalised_at is not None
    players = {"first_id": first, "second_id": second}
    Bout.objects.create(
        contest=contest, variant=contest.variant, ended_at=contest.finalised_at, **players
    )
    nudge(TO_RATE)


def rate_again(bouts: QuerySet[Bout]) -> None:
    if bouts.update(stale=True):
        nudge(TO_REPLAY)


def bouts_of(player: Player | int) -> QuerySet[Bout]:
    return Bout.objects.filter(Q(first=player) | Q(second=player))


@transaction.atomic
def rate(pending: Sequence[Bout]) -> None:
    """New bouts build on the ratings as they are."""
    leases.lock("ratings")
    locked = TO_RATE.rows().filter(pk__in=[bout.pk for bout in pending]).select_for_update()
    bouts = list(locked.order_by("ended_at", "pk"))
    _give_numbers(bouts)
    players = {player for bout in bouts for player in bout.players}
    ratings = {
        (row.variant, row.player_id): row for row in Rating.objects.filter(player__in=players)
    }
    _store(bouts, ratings)


@transaction.atomic
def rate_from_the_first_change(variant: str) -> None:
    """One short step: replay a few of a game's bouts, from the earliest that has changed.

    What that changes is passed on to each player's next bout, which is then stale in its turn. So
    the bouts hold all that is left to do, and anything may happen between two steps.
    """
    leases.lock("ratings")
    start = TO_REPLAY.rows().filter(variant=variant).aggregate(first=Min("number"))["first"]
    if start is None:
        return
    bouts = list(rated_bouts(variant).filter(number__gte=start)[:STEP].select_for_update())
    Bout.objects.filter(pk__in=[bout.pk for bout in bouts if bout.stale]).update(stale=False)
    ratings = _ratings_before(bouts, variant)
    _save_bouts(replayed(bouts, ratings), "before", "after", "priors")

    players = {player for bout in bouts for player in bout.players}
    following = _next_bouts(players, bouts[-1])
    _save_bouts(_passed_on(ratings, following), "priors", "stale")
    finished = players - following.keys()
    Rating.objects.filter(variant=variant, player__in=finished).delete()
    _save_ratings(rating for rating in ratings.values() if rating.player_id in finished)


def _next_bouts(players: set[int], last: Bout) -> dict[int, Bout]:
    """Each one's first bout of the same game after `last`, if they have one."""
    later = rated_bouts(last.variant).filter(number__gt=last.number).values("pk")
    on_each_side = Player.objects.filter(pk__in=players).values_list(
        Subquery(later.filter(first=OuterRef("pk"))[:1]),
        Subquery(later.filter(second=OuterRef("pk"))[:1]),
    )
    bouts = Bout.objects.filter(pk__in={pk for pair in on_each_side for pk in pair if pk})
    latest_first = bouts.order_by("-number")
    return {player: bout for bout in latest_first for player in bout.players if player in players}


def _passed_on(ratings: Ratings, following: dict[int, Bout]) -> set[Bout]:
    """Give each player's rating to their next bout. Returns those to which that is news."""
    changed = set()
    for player, bout in following.items():
        side, prior = bout.players.index(player), _prior(ratings.get((bout.variant, player)))
        bout.priors = bout.priors or [None, None]
        if bout.priors[side] != prior:
            bout.priors[side], bout.stale = prior, True
            changed.add(bout)
    return changed


def _ratings_before(bouts: Sequence[Bout], variant: str) -> Ratings:
    """Those of their players, each as it was before that player's first."""
    earliest: dict[int, list[Any] | None] = {}
    for bout in reversed(bouts):
        earliest.update(zip(bout.players, bout.priors or [None, None], strict=True))
    return {
        (variant, player): _rating(
            variant, player, Skill(*prior[1:]), datetime.fromisoformat(prior[0])
        )
        for player, prior in earliest.items()
        if prior
    }


def _prior(rating: Rating | None) -> list[Any] | None:
    return [rating.played_at.isoformat(), *rating.skill] if rating else None


def _rating(variant: str, player: int, skill: Skill, played_at: datetime) -> Rating:
    return Rating(variant=variant, player_id=player, played_at=played_at, **skill._asdict())


def rate_from_nothing(variant: str) -> None:
    """The caller holds the lock `ratings`."""
    Rating.objects.filter(variant=variant).delete()
    _store(rated_bouts(variant).iterator(), {})


def rated_bouts(variant: str) -> QuerySet[Bout]:
    return Bout.objects.filter(variant=variant).exclude(number=None).order_by("number")


def replayed(bouts: Iterable[Bout], ratings: Ratings) -> Iterator[Bout]:
    """Move `ratings` on by these bouts, and yield those whose own figures were wrong."""
    for batch in batched(bouts, BATCH):
        attempts = attempts_in([bout.pk for bout in batch])
        for bout in batch:
            keys = [(bout.variant, player) for player in bout.players]
            skills = [ratings[key].skill if key in ratings else Skill() for key in keys]
            priors = [_prior(ratings.get(key)) for key in keys]
            moved = _moved(bout, attempts[bout.pk], skills)
            for (variant, player), skill in zip(keys, moved, strict=False):
                ratings[variant, player] = _rating(variant, player, skill, bout.ended_at)
            figures = [[s.rating for s in each] if moved else None for each in (skills, moved)]
            if [bout.before, bout.after] != figures or bout.priors != priors:
                (bout.before, bout.after), bout.priors = figures, priors
                yield bout


def _moved(bout: Bout, attempts: list[Attempt], skills: list[Skill]) -> Sequence[Skill]:
    """Both players afterwards, or neither if a game that is in doubt would gain by it."""
    attempts = sorted(attempts, key=lambda each: bout.players.index(each.player_id))
    one, other = ((each.is_late, by_first_to_win(Tally.stored_in(each))) for each in attempts)
    score = 0.5 if one == other else float(one < other)
    newcomers = bout.first_is_new, bout.second_is_new
    moved = after(skills[0], skills[1], score, weight_of(bout.meetings), newcomers)
    for attempt, before, now in zip(attempts, skills, moved, strict=True):
        if (attempt.is_struck_out or attempt.standing_flags) and now.rating > before.rating:
            return ()
    return moved


def _give_numbers(bouts: list[Bout]) -> None:
    """The order is stored, since bouts may commit in another order than that of their times."""
    last = Bout.objects.aggregate(number=Max("number", default=0))["number"]
    for bout in bouts:
        both = bouts_of(bout.first_id) & bouts_of(bout.second_id)
        earlier = both.filter(variant=bout.variant, ended_at__gt=bout.ended_at - LATELY)
        bout.meetings = earlier.exclude(number=None).count()
        bout.first_is_new = _has_met_only(bout.first_id, bout.second_id)
        bout.second_is_new = _has_met_only(bout.second_id, bout.first_id)
        bout.number = last = last + 1
        bout.stale = False
        bout.save(update_fields=["number", "meetings", "first_is_new", "second_is_new", "stale"])


def _has_met_only(player: int, rival: int) -> bool:
    rated = bouts_of(player).exclude(number=None)
    return not rated.exclude(first=rival).exclude(second=rival).exists()


def _store(bouts: Iterable[Bout], ratings: Ratings) -> None:
    _save_bouts(replayed(bouts, ratings), "before", "after", "priors")
    _save_ratings(row for row in ratings.values() if row.pk is None)


def _save_bouts(bouts: Iterable[Bout], *fields: str) -> None:
    """An upsert, because `bulk_update` is slower than the replay."""
    for batch in batched(bouts, BATCH):
        Bout.objects.bulk_create(
            batch, update_conflicts=True, unique_fields=["pk"], update_fields=fields
        )


def _save_ratings(ratings: Iterable[Rating]) -> None:
    Rating.objects.bulk_create(
        ratings,
        BATCH,
        update_conflicts=True,
        unique_fields=["player", "variant"],
        update_fields=[*Skill._fields, "played_at"],
    )
