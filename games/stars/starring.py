"""The games that a player has starred."""

from django.db import transaction

from games.variants.lookup import variant_of
from games.variants.models import is_invented
from solitaire.accounts import players
from solitaire.accounts.models import Player
from solitaire.engine import VARIANTS, Variant

from .models import Star


def stars_of(player: Player | None) -> list[Star]:
    """The latest first, without any for a game that the site no longer has."""
    stars = player.stars.order_by("-created_at", "-pk") if player else ()
    return [each for each in stars if each.variant in VARIANTS or is_invented(each.variant)]


def starred_games(player: Player | None) -> list[Variant]:
    return [variant_of(each.variant) for each in stars_of(player)]


@transaction.atomic
def star(player: Player, *variants: Variant) -> None:
    players.lock(player)  # or an account that is being deleted could be left with a star
    stars = [Star(player=player, variant=variant.id) for variant in variants]
    Star.objects.bulk_create(stars, ignore_conflicts=True)


def unstar(player: Player, variant: Variant) -> None:
    player.stars.filter(variant=variant.id).delete()
