import re
from typing import Any

from django.db import models
from django.utils import timezone

from solitaire.accounts.models import Player
from solitaire.api.values import new_id
from solitaire.engine import Variant, custom_variant
from solitaire.engine.variant import UNNAMED

LONGEST_NAME = 60
ENOUGH_PROVEN = 6  # deals that a review must have won before its game has contests


def new_invention_id() -> str:
    return f"x-{new_id().lower()}"


def is_invented(id: str) -> bool:
    """Whether the id has the form of an invention's, which no shipped game's has."""
    return re.fullmatch("x-[a-z0-9]{12}", id) is not None


class Review(models.Model):
    """What the solver has found out so far about an invention, or a game that one came from."""

    variant = models.CharField(primary_key=True, max_length=40)
    asked_by = models.ForeignKey(Player, models.SET_NULL, "+", null=True)
    created_at = models.DateTimeField(default=timezone.now)
    served_at = models.DateTimeField(null=True, help_text="When its last slice began.")
    finished = models.BooleanField(default=False)
    progress = models.FloatField(default=0)
    seconds = models.FloatField(default=0, help_text="Of CPU.")

    won = models.PositiveIntegerField(default=0)
    lost = models.PositiveIntegerField(default=0)
    unknown = models.PositiveIntegerField(default=0)
    fair_wins = models.PositiveIntegerField(default=0)
    lengths: models.JSONField[list[int]] = models.JSONField(
        default=list, help_text="The moves of each win that needed any."
    )

    class Meta:
        indexes = [
            models.Index(fields=["asked_by"], condition=models.Q(finished=False), name="to_review")
        ]

    def __str__(self) -> str:
        return f"The review of {self.variant}"

    @property
    def deals(self) -> int:
        return self.won + self.lost + self.unknown

    @property
    def has_enough(self) -> bool:
        return len(self.lengths) >= ENOUGH_PROVEN


class Invention(models.Model):
    """A player's own game. A trigger in the database refuses to change its rules.

    No row is ever deleted, so an id that was once stored anywhere can always be looked up.
    """

    id = models.CharField(primary_key=True, max_length=40, default=new_invention_id)
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    definition: models.JSONField[dict[str, Any]] = models.JSONField()
    owner = models.ForeignKey(Player, models.SET_NULL, "inventions", null=True, db_index=False)
    imported = models.BooleanField(default=False, help_text="Its owner brought it in a file.")
    digest = models.CharField(max_length=64, help_text="Of its name and rules, to know a repeat.")
    based_on = models.CharField(max_length=40, blank=True)
    same_as = models.CharField(max_length=40, blank=True)
    review = models.OneToOneField(Review, models.PROTECT, related_name="+")
    baseline = models.ForeignKey(
        Review, models.PROTECT, "+", null=True, help_text="The review of the game it came from."
    )
    created_at = models.DateTimeField(default=timezone.now)

    listed = models.BooleanField("in the catalogue", default=False)
    has_daily = models.BooleanField(default=False)
    name_hidden = models.BooleanField(default=False)
    removed = models.BooleanField(default=False, help_text="Its author left before any game of it.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "digest"], name="invented_once")]
        indexes = [
            models.Index(fields=["created_at"], condition=models.Q(listed=True), name="listed")
        ]

    def __str__(self) -> str:
        return self.id

    @property
    def shown_name(self) -> str:
        return UNNAMED if self.name_hidden or not self.name else self.name

    @property
    def variant(self) -> Variant:
        return custom_variant(self.definition, id=self.id, name=self.shown_name)
