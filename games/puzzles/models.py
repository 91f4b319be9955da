from django.db import models
from django.utils import timezone

from solitaire.accounts.models import Player


class PuzzleAnswer(models.Model):
    """The move that ended a player's first try at a shipped puzzle, which alone counts."""

    player = models.ForeignKey(Player, models.PROTECT, "puzzle_answers", db_index=False)
    puzzle = models.CharField(max_length=12)
    move = models.CharField(max_length=12)
    step = models.PositiveSmallIntegerField(default=1, help_text="The question that it answered.")
    correct = models.BooleanField()
    solved = models.BooleanField(help_text="By this answer or a later one.")
    created_at = models.DateTimeField(default=timezone.now)
    tried_at = models.DateTimeField(default=timezone.now, help_text="When it was last answered.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="counted_once")]

    def __str__(self) -> str:
        return f"{self.move} in {self.puzzle}"
