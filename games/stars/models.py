from django.db import models
from django.utils import timezone

from solitaire.accounts.models import Player


class Star(models.Model):
    """A game that a player wants to find first."""

    player = models.ForeignKey(Player, models.PROTECT, "stars", db_index=False)
    variant = models.CharField(max_length=40)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "variant"], name="starred_once")]

    def __str__(self) -> str:
        return f"Star on {self.variant}"
