"""Taking a name, and changing it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from solitaire.api.problems import Invalid

from .models import NameClaim, Player
from .name_spelling import folded, skeletons
from .names import is_reserved
from .signals import player_changed

BETWEEN_CHANGES = timedelta(days=180)
HELD_FOR = timedelta(days=365)


@contextmanager
def taking(name: str) -> Iterator[None]:
    """The database decides who has a name, so that two who ask at once cannot both get it."""
    if is_reserved(name):
        raise _refusal(_("That name is reserved."))
    try:
        with transaction.atomic():
            yield
    except IntegrityError:
        raise _refusal(_("That name is taken.")) from None


def claim(player: Player, name: str) -> None:
    claims = NameClaim.objects.filter(pk__in=skeletons(name))
    claims.filter(until__lte=timezone.now()).delete()
    claims.filter(player=player, is_forbidden=False).delete()
    if other := claims.first():
        alike = _("That name looks too much like another player's.")
        raise _refusal(_("That name is taken.") if other.name_key == folded(name) else alike)
    NameClaim.objects.bulk_create(NameClaim.to(name, player))


def next_change(player: Player) -> datetime | None:
    """When they may change their name again, if not now."""
    allowed_at = player.renamed_at and player.renamed_at + BETWEEN_CHANGES
    return allowed_at if allowed_at and allowed_at > timezone.now() else None


def rename(player: Player, name: str, *, by_moderator: bool = False) -> None:
    """A moderator's change does not use up the player's own, who may dislike the new name."""
    with taking(name):
        player.refresh_from_db(from_queryset=Player.objects.select_for_update(no_key=True))
        if player.deleted_at:
            raise _refusal(_("This account has been deleted."))
        if not by_moderator:
            if allowed_at := next_change(player):
                raise _refusal(
                    _("You can change your name again on %(day)s.")
                    % {"day": f"{allowed_at:%Y-%m-%d}"}
                )
            player.renamed_at = timezone.now()
        player.name_claims.filter(until=None).update(
            until=timezone.now() + HELD_FOR,
            # A mere change of capitals forbids nothing.
            is_forbidden=by_moderator and folded(name) != player.name_key,
        )
        claim(player, name)
        if player.name_before_ban:
            player.name_before_ban = name
        else:
            player.username = name
        # Before the save, as in `delete_account`.
        player_changed.send(Player, player=player, affects_results=False)
        player.save(update_fields=["username", "name_before_ban", "name_key", "renamed_at"])


def _refusal(cause: str) -> Invalid:
    return Invalid.of_field("username", cause)
