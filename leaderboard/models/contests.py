from datetime import UTC, date, datetime, time, timedelta
from typing import Literal

from django.db import models
from django.utils import timezone

from games.models import Deal, Game
from solitaire.accounts.models import Player
from solitaire.api.values import new_id


def midnight_after(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), UTC)


class Contest(models.Model):
    """Many players on one secret deal. Their games are sealed until it is final."""

    path = models.CharField(max_length=60, unique=True, help_text="What its games call it.")
    variant = models.CharField(max_length=40)
    deal = models.OneToOneField(Deal, models.PROTECT, null=True)
    due_at = models.DateTimeField(null=True, help_text="It cannot become final before this.")
    finalised_at = models.DateTimeField(null=True)
    solver_game = models.ForeignKey(Game, models.PROTECT, "+", null=True, db_index=False)

    class Meta:
        indexes = [
            models.Index(fields=["due_at"], condition=models.Q(finalised_at=None), name="not_final")
        ]

    def __str__(self) -> str:
        return self.path

    @property
    def is_final(self) -> bool:
        return self.finalised_at is not None


class Daily(Contest):
    GRACE = timedelta(hours=1)  # for attempts that are under way at midnight

    day = models.DateField(db_index=True)

    class Meta:
        verbose_name_plural = "dailies"

    @property
    def closes_at(self) -> datetime:
        return midnight_after(self.day)

    @property
    def final_at(self) -> datetime:
        return self.closes_at + self.GRACE

    @property
    def status(self) -> Literal["preparing", "open", "closed", "final"]:
        """Read from the clock, so that a day closes on time whether or not a job runs."""
        if self.is_final:
            return "final"
        if timezone.now() >= self.closes_at:
            return "closed"
        return "open" if self.deal_id else "preparing"


class Race(Contest):
    code = models.CharField(max_length=12, unique=True)
    host = models.ForeignKey(Player, models.PROTECT, related_name="+")
    host_seen_at = models.DateTimeField(default=timezone.now)
    seconds = models.PositiveIntegerField()
    started = models.BooleanField(default=False)
    starts_at = models.DateTimeField(null=True, help_text="When the cards are shown.")
    rematch = models.ForeignKey("self", models.SET_NULL, "+", null=True)
    version = models.PositiveIntegerField(default=0, help_text="Rises with every change.")
    joined_at = models.DateTimeField(default=timezone.now, help_text="When someone last joined.")

    @property
    def status(self) -> Literal["lobby", "running", "final"]:
        if self.is_final:
            return "final"
        return "running" if self.started else "lobby"

    @property
    def deadline(self) -> datetime | None:
        return self.starts_at and self.starts_at + timedelta(seconds=self.seconds)


class Outcome(models.Model):
    """What a game achieved. `cleared` and `revealed` are the most at any point."""

    won = models.BooleanField(default=False)
    cleared = models.PositiveSmallIntegerField(default=0)
    revealed = models.PositiveSmallIntegerField(default=0)
    moves = models.PositiveIntegerField(default=0)
    seconds = models.FloatField(null=True)

    class Meta:
        abstract = True


class Attempt(Outcome):
    """A player's one game in a contest. In a race it begins as their seat in the lobby."""

    class State(models.TextChoices):
        PLAYING = "playing"
        PENDING = "pending"
        VERIFIED = "verified"
        REJECTED = "rejected"

    class Division(models.TextChoices):
        RANKED = "ranked"
        BOTS = "bots"
        GUESTS = "guests"

    contest = models.ForeignKey(Contest, models.CASCADE, "attempts", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, "attempts")
    game = models.OneToOneField(Game, models.PROTECT, null=True)
    division = models.CharField(max_length=6, choices=Division, help_text="As they were on entry.")
    state = models.CharField(max_length=8, choices=State, default=State.PLAYING)
    ended_at = models.DateTimeField(null=True)
    disqualified = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["contest", "player"], name="one_attempt")]
        indexes = [
            models.Index(fields=["id"], condition=models.Q(state="pending"), name="to_verify")
        ]

    def __str__(self) -> str:
        return f"{self.player} in {self.contest}"


class Solution(Outcome):
    """A winning line that someone claims for a daily."""

    class Status(models.TextChoices):
        PENDING = "pending"
        ACCEPTED = "accepted"
        REJECTED = "rejected"

    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    daily = models.ForeignKey(Daily, models.CASCADE, "solutions", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, "solutions")
    line = models.TextField()
    digest = models.CharField(max_length=64, help_text="Of the line, so that a retry finds it.")
    source = models.ForeignKey(Game, models.PROTECT, "+", null=True, db_index=False)
    status = models.CharField(max_length=8, choices=Status, default=Status.PENDING)
    game = models.ForeignKey(Game, models.PROTECT, "+", null=True, db_index=False)
    detail = models.TextField(blank=True)
    index = models.PositiveIntegerField(null=True)
    disqualified = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["daily", "player", "digest"], name="submitted_once")
        ]
        indexes = [
            models.Index(
                fields=["created_at"], condition=models.Q(status="pending"), name="to_judge"
            )
        ]

    def __str__(self) -> str:
        return f"{self.player}'s {self.moves} moves for {self.daily}"
