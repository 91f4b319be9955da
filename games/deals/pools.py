"""Proven deals for casual games."""

import secrets
from collections import Counter

from django.db.models import Count, QuerySet
from django.utils.translation import gettext_lazy

from solitaire.accounts.models import Player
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


def random_seed() -> str:
    return secrets.token_hex(16)


def choose(variant: Variant, player: Player, grade: Grade | None = None) -> Deal | None:
    """A deal that the player has not met or, once there is none, the one met longest ago.

    Unless they ask for a grade, their first is easy, and a rare game's next is built for them.
    None if the pool is empty, as an invented game's is once it has gone with its author.
    """
    if not (deals := dict(pooled(variant).values_list("pk", "difficulty"))):
        return None
    games = player.games.filter(variant=variant.id, deal__isnull=False).order_by("created_at")
    last_met = {pk: turn for turn, pk in enumerate(games.values_list("deal", flat=True))}
    wanted = grade or (None if last_met else Grade.EASY)
    fitting = {pk for pk, difficulty in deals.items() if difficulty == wanted}
    if grade and not fitting and grade in shipped_grades(variant.id).values():  # else none can come
        raise Unavailable(NONE_YET[grade] % {"game": variant.local_name}, retry_after=60)
    choices = fitting or set(deals)
    if new := choices - last_met.keys():
        return Deal.objects.get(pk=secrets.choice(list(new)))
    if not grade and len(deals) < POOL_SIZE and can_build(variant):
        return build_deal(variant, Deal.Use.POOL)
    return Deal.objects.get(pk=min(choices, key=lambda pk: last_met[pk]))


def find(variant: Variant, seed: str) -> Deal | None:
    return pooled(variant).filter(seed=seed).first()


def sizes() -> Counter[str]:
    """By game. A game has no pool until someone plays it."""
    deals = Deal.objects.filter(use=Deal.Use.POOL)
    return Counter(dict(deals.values_list("variant").annotate(Count("pk"))))


def pooled(variant: Variant) -> QuerySet[Deal]:
    """The variant's pool, which begins as the deals that ship with the solver."""
    deals = Deal.objects.filter(use=Deal.Use.POOL, variant=variant.id)
    shipped = shipped_deals(variant.id)
    if deals.exclude(seed="").count() < len(shipped):
        grades, pool = shipped_grades(variant.id), {"variant": variant.id, "use": Deal.Use.POOL}
        rows = (
            Deal(seed=seed, line=" ".join(line), difficulty=grades.get(seed, ""), **pool)
            for seed, line in shipped
        )
        Deal.objects.bulk_create(rows, ignore_conflicts=True)
    return deals
