"""Proven deals for casual games."""

import secrets
from collections import Counter
from functools import lru_cache
from typing import Any

from django.apps import apps
from django.db.models import Count, QuerySet
from django.utils.translation import gettext_lazy

from solitaire.accounts.models import Player
from solitaire.api.prepared_queries import Lookup, Slot, prepared
from solitaire.api.problems import Unavailable
from solitaire.engine import Variant
from solitaire.solver.deals.grades import Grade, shipped_grades
from solitaire.solver.deals.shipped import shipped_deals

from .instant_deals import build_deal, can_build
from .models import Deal

POOL_SIZE = 200
NONE_YET = {
    Grade.EASY: gettext_lazy(
        "No deal of %(game)s is graded easy yet. Choose any difficulty instead."
    ),
    Grade.MEDIUM: gettext_lazy(
        "No deal of %(game)s is graded medium yet. Choose any difficulty instead."
    ),
    Grade.HARD: gettext_lazy(
        "No deal of %(game)s is graded hard yet. Choose any difficulty instead."
    ),
    Grade.EXPERT: gettext_lazy(
        "No deal of %(game)s is graded expert yet. Choose any difficulty instead."
    ),
}

_by_id = Lookup(Deal, "id")
_by_seed = Lookup(Deal, "use", "variant", "seed")


def random_seed() -> str:
    return secrets.token_hex(16)


def choose(variant: Variant, player: Player, grade: Grade | None = None) -> Deal | None:
    """A deal that the player has not met or, once there is none, the one met longest ago.

    Unless they ask for a grade, their first is easy, and a rare game's next is built for them.
    None if the pool is empty, as an invented game's is once it has gone with its author.
    """
    if not (deals := {pk: difficulty for pk, _, difficulty in pooled(variant)}):
        return None
    last_met = {pk: turn for turn, (pk,) in enumerate(_deals_met(player.pk, variant.id))}
    wanted = grade or (None if last_met else Grade.EASY)
    fitting = {pk for pk, difficulty in deals.items() if difficulty == wanted}
    if grade and not fitting and grade in shipped_grades(variant.id).values():  # else none can come
        raise Unavailable(NONE_YET[grade] % {"game": variant.local_name}, retry_after=60)
    choices = fitting or set(deals)
    if new := choices - last_met.keys():
        return _by_id(secrets.choice(list(new)))
    if not grade and len(deals) < POOL_SIZE and can_build(variant):
        return build_deal(variant, Deal.Use.POOL)
    return _by_id(min(choices, key=lambda pk: last_met[pk]))


def find(variant: Variant, seed: str) -> Deal | None:
    if found := _by_seed(Deal.Use.POOL.value, variant.id, seed):
        return found
    # The pool may not have been made yet.
    return next((_by_id(pk) for pk, its_seed, _ in pooled(variant) if its_seed == seed), None)


def sizes() -> Counter[str]:
    """By game. A game has no pool until someone plays it."""
    deals = Deal.objects.filter(use=Deal.Use.POOL)
    return Counter(dict(deals.values_list("variant").annotate(Count("pk"))))


def pooled(variant: Variant) -> list[tuple[int, str, str]]:
    """Each deal's key, seed and grade. A pool begins as the deals that ship with the solver."""
    deals = _in_pool(variant.id)
    if sum(bool(seed) for _, seed, _ in deals) >= _number_shipped(variant.id):
        return deals
    grades, pool = shipped_grades(variant.id), {"variant": variant.id, "use": Deal.Use.POOL}
    rows = (
        Deal(seed=seed, line=" ".join(line), difficulty=grades.get(seed, ""), **pool)
        for seed, line in shipped_deals(variant.id)
    )
    Deal.objects.bulk_create(rows, ignore_conflicts=True)
    return _in_pool(variant.id)


@lru_cache
def _number_shipped(variant: str) -> int:
    return len(shipped_deals(variant))


@prepared
def _in_pool(variant: Slot) -> QuerySet[Deal, Any]:
    deals = Deal.objects.filter(use=Deal.Use.POOL, variant=variant)
    return deals.values_list("pk", "seed", "difficulty")


@prepared
def _deals_met(player: Slot, variant: Slot) -> QuerySet[Any]:
    """Once for each of the player's games, the oldest first."""
    # By its name, since the log is a feature above this one.
    games: QuerySet[Any] = apps.get_model("games.Game").objects.all()
    dealt = games.filter(owner=player, variant=variant, deal__isnull=False)
    return dealt.order_by("created_at").values_list("deal")
