from django.db import models
from django.utils import timezone

from solitaire.accounts.models import Player


class Follow(models.Model):
    """It outlasts a block by the `other`, so that the player's list does not tell them of it."""

    player = models.ForeignKey(Player, models.PROTECT, "follows", db_index=False)
    other = models.ForeignKey(Player, models.PROTECT, "+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "other"], name="followed_once")]

    def __str__(self) -> str:
        return f"{self.player} follows {self.other}"


class Block(models.Model):
    player = models.ForeignKey(Player, models.PROTECT, "blocks", db_index=False)
    other = models.ForeignKey(Player, models.PROTECT, "+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "other"], name="blocked_once")]

    def __str__(self) -> str:
        return f"{self.player} has blocked {self.other}"
