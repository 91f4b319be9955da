"""Proven deals for casual games."""

import secrets

from django.db.models import QuerySet

from solitaire.accounts.models import Player
from solitaire.api.problems import Unavailable
from solitaire.engine import Variant
from solitaire.solver.shipped import shipped_deals

from .models import Deal


def random_seed() -> str:
    return secrets.token_hex(16)


def choose(variant: Variant, player: Player) -> Deal:
    """A deal that the player has not met or, once there is none, the one met longest ago."""
    deals = set(pooled(variant).values_list("pk", flat=True))
    if not deals:
        raise Unavailable(
            f'No deal of {variant.name} is proven yet. Wait, or send "winnable": false.',
            retry_after=10,
        )
    games = player.games.filter(variant=variant.id, deal__isnull=False).order_by("created_at")
    last_met = {pk: turn for turn, pk in enumerate(games.values_list("deal", flat=True))}
    if new := deals - last_met.keys():
        return Deal.objects.get(pk=secrets.choice(list(new)))
    return Deal.objects.get(pk=min(deals, key=lambda pk: last_met[pk]))


def find(variant: Variant, seed: str) -> Deal | None:
    return pooled(variant).filter(seed=seed).first()


def pooled(variant: Variant) -> QuerySet[Deal]:
    """The variant's pool, which begins as the deals that ship with the solver."""
    deals = Deal.objects.filter(use=Deal.Use.POOL, variant=variant.id)
    shipped = shipped_deals(variant.id)
    if deals.count() < len(shipped):
        rows = [
            Deal(variant=variant.id, seed=deal.seed, line=" ".join(deal.line), use=Deal.Use.POOL)
            for deal in shipped
        ]
        Deal.objects.bulk_create(rows, ignore_conflicts=True)
    return deals
