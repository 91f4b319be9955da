import secrets

from django.db import models
from django.utils import timezone

from solitaire.accounts.models import Player
from solitaire.api.values import new_id


def new_invite() -> str:
    return secrets.token_hex(12)


class Club(models.Model):
    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    name = models.CharField(max_length=60)
    organiser = models.ForeignKey(Player, models.PROTECT, "+")
    invite = models.CharField(max_length=24, db_index=True, blank=True, default=new_invite)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @property
    def members(self) -> models.QuerySet[Player]:
        present = self.memberships.filter(left_at=None)
        return Player.objects.filter(pk__in=present.values("player"))


class Membership(models.Model):
    """Kept after it ends, so that a season that is over keeps the players that it had."""

    club = models.ForeignKey(Club, models.CASCADE, "memberships")
    player = models.ForeignKey(Player, models.PROTECT, "memberships")
    joined_at = models.DateTimeField(default=timezone.now)
    left_at = models.DateTimeField(null=True)
    co_organiser = models.BooleanField(default=False)
    barred = models.BooleanField(default=False, help_text="It has ended, and they may not rejoin.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["club", "player"], condition=models.Q(left_at=None), name="member_once"
            )
        ]

    def __str__(self) -> str:
        return f"{self.player} in {self.club}"
