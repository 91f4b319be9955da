from django.db import models
from django.utils import timezone

from games.log.models import Game
from solitaire.accounts.models import Player


class Animation(models.Model):
    """A finished game as a GIF. It names nobody, and is kept only until newer ones push it out."""

    game = models.ForeignKey(Game, models.CASCADE, "animations", db_index=False)
    language = models.CharField(max_length=10, help_text="Of its caption.")
    asked_by = models.ForeignKey(
        Player, models.SET_NULL, "+", null=True, help_text="While pending."
    )
    gif = models.BinaryField(default=b"")
    size = models.PositiveIntegerField(null=True, help_text="In bytes, once it is made.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "language"], name="animated_once")]

    def __str__(self) -> str:
        return f"Animation of {self.game_id}"
