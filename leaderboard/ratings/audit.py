"""Holding each rating to the bouts."""

from collections.abc import Iterator

from django.db import transaction

from leaderboard.contests.audit import contents
from solitaire.engine import VARIANTS
from solitaire.jobs import leases

from .models import Rating
from .updates import TO_RATE, Ratings, rate_from_nothing, rated_bouts, replayed


def faults() -> Iterator[str]:
    for variant in VARIANTS:
        ratings: Ratings = {}
        wrong = list(replayed(rated_bouts(variant), ratings))
        differ = contents(ratings.values()) != contents(Rating.objects.filter(variant=variant))
        if (wrong or differ) and not TO_RATE.waiting().filter(variant=variant).exists():
            yield f"The ratings of {variant} are not what its duels give"


def rebuild() -> None:
    for variant in VARIANTS:
        with transaction.atomic():
            leases.lock("ratings")
            rate_from_nothing(variant)
