from datetime import timedelta

from django.db import models
from django.utils import timezone

from games.deals.models import Deal
from games.log.models import Game
from solitaire.accounts.models import Player
from solitaire.engine import Position

USUAL_WAIT = timedelta(seconds=20)  # for a deal, after which players are told that it is late


class Contest(models.Model):
    """Many players on one secret deal. Their games are sealed until it is final."""

    path = models.CharField(max_length=60, unique=True, help_text="What its games call it.")
    variant = models.CharField(max_length=40)
    deal = models.OneToOneField(Deal, models.PROTECT, null=True)
    waiting_since = models.DateTimeField(
        null=True, help_text="If players had to wait for its deal."
    )
    due_at = models.DateTimeField(null=True, help_text="It cannot become final before this.")
    finalised_at = models.DateTimeField(null=True)
    solver_game = models.ForeignKey(Game, models.PROTECT, "+", null=True, db_index=False)

    class Meta:
        indexes = [
            models.Index(fields=["due_at"], condition=models.Q(finalised_at=None), name="not_final")
        ]

    def __str__(self) -> str:
        return self.path

    def get_absolute_url(self) -> str:
        return f"/{self.path}"

    @property
    def title(self) -> str:
        return self.path

    @property
    def is_final(self) -> bool:
        return self.finalised_at is not None

    @property
    def deal_is_late(self) -> bool:
        since = None if self.deal_id or self.is_final else self.waiting_since
        return since is not None and since + USUAL_WAIT <= timezone.now()

    @property
    def opening(self) -> Position:
        """For a contest that has been dealt."""
        assert self.deal is not None
        return self.deal.opening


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
    flags: models.JSONField[list[str] | None] = models.JSONField(
        null=True, help_text="What fair play's checks found. Empty if they were not made."
    )
    excused = models.BooleanField(default=False, help_text="A moderator has cleared its flags.")
    seen_at = models.DateTimeField(null=True, help_text="When its player was last seen there.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["contest", "player"], name="one_attempt")]
        indexes = [
            models.Index(fields=["id"], condition=models.Q(state="pending"), name="to_verify")
        ]

    def __str__(self) -> str:
        return f"{self.player} in {self.contest}"

    @property
    def is_struck_out(self) -> bool:
        return self.disqualified or self.player.is_banned or self.state == self.State.REJECTED

    @property
    def is_judged(self) -> bool:
        """Until it is, its stored figures are zeros that mean nothing."""
        return self.state in (self.State.VERIFIED, self.State.REJECTED)

    @property
    def standing_flags(self) -> list[str]:
        """The flags that set it aside."""
        return [] if self.excused or self.state != self.State.VERIFIED else self.flags or []

    @property
    def is_late(self) -> bool:
        """Its game went on after the contest was final, and so after the winning lines came out."""
        end = self.game and (self.game.ended_at or self.game.deadline)
        return bool(end and self.contest.finalised_at and end > self.contest.finalised_at)
