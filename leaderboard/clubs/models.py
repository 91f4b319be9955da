import secrets

from django.db import models
from django.utils import timezone

from leaderboard.noticeboards.models import Noticeboard
from solitaire.accounts.models import Player
from solitaire.api.values import new_id


def new_invite() -> str:
    return secrets.token_hex(12)


class Club(Noticeboard):
    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    name = models.CharField(max_length=60)
    organiser = models.ForeignKey(Player, models.PROTECT, "+")
    invite = models.CharField(max_length=24, db_index=True, blank=True, default=new_invite)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def readers(self) -> set[int]:
        return set(self.present.values_list("player", flat=True))

    @property
    def present(self) -> models.QuerySet["Membership"]:
        return self.memberships.filter(left_at=None)

    @property
    def members(self) -> models.QuerySet[Player]:
        return _players(self.present)

    @property
    def co_organisers(self) -> models.QuerySet[Player]:
        return _players(self.present.filter(co_organiser=True))

    @property
    def former_members(self) -> models.QuerySet[Player]:
        return _players(self.memberships.all()).filter(deleted_at=None).exclude(pk__in=self.members)

    @property
    def barred(self) -> models.QuerySet[Player]:
        return _players(self.memberships.filter(barred=True)).filter(deleted_at=None)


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


def _players(memberships: models.QuerySet[Membership]) -> models.QuerySet[Player]:
    return Player.objects.filter(pk__in=memberships.values("player"))
