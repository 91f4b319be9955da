"""Following and blocking. What a player is answered never depends on who has blocked them."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import OuterRef, Q, QuerySet
from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from solitaire.accounts.models import Player
from solitaire.api.problems import Forbidden, Invalid, NotFound

from .models import Block, Follow
from .signals import player_blocked

MOST_FOLLOWED, MOST_BLOCKED = 500, 1_000

Pairs = Collection[frozenset[int]]  # of players' keys


def followed_by(player: Player) -> QuerySet[Player]:
    """Their list as they see it, by name."""
    return Player.objects.filter(pk__in=player.follows.values("other")).order_by("username")


def blocked_by(player: Player) -> QuerySet[Player]:
    return Player.objects.filter(pk__in=player.blocks.values("other")).order_by("username")


def friends_of(player: Player) -> list[int]:
    """The keys of those whose results they are shown: all they follow who have not blocked them."""
    blockers = Block.objects.filter(other=player).values("player")
    return list(player.follows.exclude(other__in=blockers).values_list("other", flat=True))


def has_blocked(player: Player, other: Player) -> bool:
    return player.blocks.filter(other=other).exists()


def blocks_between(one: Player | OuterRef, other: Player | OuterRef) -> QuerySet[Block]:
    return Block.objects.filter(Q(player=one, other=other) | Q(player=other, other=one))


def blocked_pairs(players: Collection[int]) -> Pairs:
    """Every two of these of whom one has blocked the other."""
    blocks = Block.objects.filter(player__in=players, other__in=players)
    return set(map(frozenset, blocks.values_list("player", "other")))


def refuse_if_blocked_by(player: Player, other: Player) -> None:
    """For the player's own block alone, which is no secret from them."""
    if has_blocked(player, other):
        words = _("You have blocked %(name)s. Unblock them first.")
        raise Forbidden(words % {"name": other.username})


@transaction.atomic
def follow(player: Player, other: Player) -> None:
    if other == player:
        raise Invalid(_("You cannot follow yourself"))
    if other.is_guest or other.is_banned:
        raise Invalid(_("Only a registered player can be followed"))
    _lock(player, other)
    refuse_if_blocked_by(player, other)
    if player.follows.exclude(other=other).count() >= MOST_FOLLOWED:
        words = ngettext(
            "You can follow %(count)s player at most. Unfollow one first.",
            "You can follow %(count)s players at most. Unfollow one first.",
            MOST_FOLLOWED,
        )
        raise Forbidden(words % {"count": MOST_FOLLOWED})
    Follow.objects.get_or_create(player=player, other=other)


def unfollow(player: Player, other: Player) -> None:
    player.follows.filter(other=other).delete()


@transaction.atomic
def block(player: Player, other: Player) -> None:
    if other == player:
        raise Invalid(_("You cannot block yourself"))
    _lock(player, other)
    if player.blocks.exclude(other=other).count() >= MOST_BLOCKED:
        words = ngettext(
            "You can block %(count)s player at most. Unblock one first.",
            "You can block %(count)s players at most. Unblock one first.",
            MOST_BLOCKED,
        )
        raise Forbidden(words % {"count": number_format(MOST_BLOCKED, force_grouping=True)})
    Block.objects.get_or_create(player=player, other=other)
    unfollow(player, other)
    player_blocked.send(Block, player=player, other=other)


def unblock(player: Player, other: Player) -> None:
    player.blocks.filter(other=other).delete()


def _lock(player: Player, other: Player) -> None:
    """Or a limit could be passed, or an account that is being deleted be left on a list."""
    both = Player.objects.filter(pk__in=[player.pk, other.pk], deleted_at=None).order_by("pk")
    if len(both.select_for_update(no_key=True)) < 2:
        raise NotFound(_("No player has that name"))
