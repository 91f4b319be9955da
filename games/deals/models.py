from typing import Any

from django.db import models

from games.variants.lookup import variant_of
from solitaire.engine import Position, deal
from solitaire.formats import records
from solitaire.solver.deals.grades import Grade


class Deal(models.Model):
    """Cards that the solver has won, with its line as the proof. A chosen deal may have none."""

    class Use(models.TextChoices):
        POOL = "pool"  # for casual games, again and again
        RESERVE = "reserve"  # secret, and never yet dealt
        CONTEST = "contest"  # taken from the reserve by one contest
        CHOSEN = "chosen"  # by a contest's organiser

    variant = models.CharField(max_length=40)
    seed = models.CharField(max_length=200)
    layout: models.JSONField[dict[str, Any] | None] = models.JSONField(
        null=True, help_text="Instead of a seed: the cards, as a log's first event holds them."
    )
    salt = models.CharField(max_length=32, blank=True, help_text="If it might be guessed.")
    line = models.TextField()
    use = models.CharField(max_length=7, choices=Use)
    difficulty = models.CharField(max_length=6, blank=True, help_text="Its grade, if it has one.")
    fair = models.BooleanField(default=False, help_text="The strongest fair player has won it.")

    class Meta:
        indexes = [models.Index(fields=["use", "variant"])]
        constraints = [
            models.UniqueConstraint(
                fields=["variant", "seed"],
                condition=models.Q(use="pool") & ~models.Q(seed=""),
                name="pooled_once",
            )
        ]

    def __str__(self) -> str:
        return f"{self.variant} deal {self.pk}"  # never the seed, which may be secret

    @property
    def par(self) -> int | None:
        return self.line.count(" ") + 1 if self.line else None

    @property
    def grade(self) -> Grade | None:
        return Grade(self.difficulty) if self.difficulty else None

    @property
    def opening(self) -> Position:
        variant = variant_of(self.variant)
        if not self.layout:
            return deal(variant, self.seed)
        return Position.of(variant, self.layout["layout"], self.layout["redeals_left"])

    @property
    def committed_text(self) -> str:
        """As secret as the cards."""
        cards = self.layout["layout"] if self.layout else None
        return records.committed_text(self.variant, self.seed, cards, self.salt)

    @property
    def commitment(self) -> str:
        return records.commitment(self.committed_text)
