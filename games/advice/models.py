from typing import Any

from django.db import models
from django.utils import timezone

from games.log.models import Game
from solitaire.accounts.models import Player
from solitaire.api.values import new_id


class Search(models.Model):
    """A hint, an analysis or a retry: pending until the solver's answer is in `result`."""

    class Kind(models.TextChoices):
        HINT = "hint"
        ANALYSIS = "analysis"
        RETRY = "retry"

    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    game = models.ForeignKey(Game, models.PROTECT, related_name="searches", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="searches")
    kind = models.CharField(max_length=8, choices=Kind)
    seq = models.PositiveIntegerField()
    result: models.JSONField[dict[str, Any] | None] = models.JSONField(null=True)
    address = models.CharField(
        max_length=16, blank=True, help_text="A keyed hash of its asker's, until it is done."
    )
    seconds = models.FloatField(null=True, help_text="How long the solver took.")
    progress = models.FloatField(default=0, db_default=0, help_text="The share of its time used.")
    tries = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(null=True, default=timezone.now, help_text="Empty once done.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "searches"
        constraints = [models.UniqueConstraint(fields=["game", "kind", "seq"], name="sought_once")]
        indexes = [
            models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="due")
        ]

    def __str__(self) -> str:
        return f"{self.kind} of {self.game_id}"

    def note_progress(self, share: float) -> None:
        Search.objects.filter(pk=self.pk).update(progress=share)
