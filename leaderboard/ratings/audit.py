"""Holding each rating to the bouts."""

from collections.abc import Iterator

from django.db import transaction

from leaderboard.contests.audit import contents
from solitaire.jobs import leases

from .models import Bout, Rating
from .updates import TO_RATE, TO_REPLAY, Ratings, rate_from_nothing, rated_bouts, replayed


def faults() -> Iterator[str]:
    for variant in _rated_games():
        ratings: Ratings = {}
        wrong = sum(1 for _ in replayed(rated_bouts(variant).iterator(), ratings))
        differ = contents(ratings.values()) != contents(Rating.objects.filter(variant=variant))
        waiting = (TO_RATE.waiting() | TO_REPLAY.waiting()).filter(variant=variant)
        if (wrong or differ) and not waiting.exists():
            yield f"The ratings of {variant} are not what its duels give"


def rebuild() -> None:
    for variant in _rated_games():
        with transaction.atomic():
            leases.lock("ratings")
            rate_from_nothing(variant)


def _rated_games() -> list[str]:
    in_bouts = Bout.objects.values_list("variant", flat=True)
    return sorted(in_bouts.union(Rating.objects.values_list("variant", flat=True)))
