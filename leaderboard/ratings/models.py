from typing import Any

from django.db import models

from leaderboard.contests.models import Contest
from solitaire.accounts.models import Player

from .formula import PROVISIONAL_BELOW, Skill


class Bout(models.Model):
    """A final contest between two, as ratings see it. Replayed in order, they give every rating."""

    contest = models.OneToOneField(Contest, models.CASCADE, primary_key=True, related_name="bout")
    variant = models.CharField(max_length=40)
    first = models.ForeignKey(Player, models.PROTECT, "+")
    second = models.ForeignKey(Player, models.PROTECT, "+")
    ended_at = models.DateTimeField()
    stale = models.BooleanField(default=True, help_text="It is new, or a result has changed.")
    number = models.BigIntegerField(
        null=True, unique=True, db_column="turn", help_text="Given when it is first rated."
    )
    meetings = models.PositiveIntegerField(default=0, help_text="Of these two, shortly before.")
    first_is_new = models.BooleanField(default=False, help_text="They had met nobody else.")
    second_is_new = models.BooleanField(default=False, help_text="They had met nobody else.")

    # A projection: the ratings of both before and after it, or nothing if it moved none.
    before: models.JSONField[list[float] | None] = models.JSONField(null=True)
    after: models.JSONField[list[float] | None] = models.JSONField(null=True)
    # Another: all that was known of each before it, so that ratings can be replayed from here.
    priors: models.JSONField[list[list[Any] | None]] = models.JSONField(default=list)

    class Meta:
        indexes = [
            models.Index(fields=["ended_at"], condition=models.Q(stale=True), name="to_rate"),
            models.Index(fields=["first", "variant", "number"], name="next_bout_as_first"),
            models.Index(fields=["second", "variant", "number"], name="next_bout_as_second"),
        ]

    def __str__(self) -> str:
        return str(self.contest)

    @property
    def players(self) -> tuple[int, int]:
        return self.first_id, self.second_id

    def step_of(self, player_id: int) -> tuple[float, float] | None:
        """That player's rating before it and after it, if it moved."""
        side = int(player_id != self.first_id)
        return (self.before[side], self.after[side]) if self.before and self.after else None


class Rating(models.Model):
    """A projection of the bouts."""

    player = models.ForeignKey(Player, models.CASCADE, "ratings", db_index=False)
    variant = models.CharField(max_length=40)
    rating = models.FloatField()
    deviation = models.FloatField()
    games = models.PositiveIntegerField()
    evidence = models.FloatField()
    from_newcomers = models.FloatField(default=0.0, help_text="Points, which have a limit.")
    played_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "variant"], name="one_rating")]
        indexes = [models.Index(fields=["variant", "-rating"])]

    def __str__(self) -> str:
        return f"{self.player} in {self.variant}"

    @property
    def skill(self) -> Skill:
        return Skill(self.rating, self.deviation, self.games, self.evidence, self.from_newcomers)

    @property
    def is_provisional(self) -> bool:
        return self.evidence < PROVISIONAL_BELOW
