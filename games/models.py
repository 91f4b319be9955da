from typing import Any

from django.db import models
from django.utils import timezone

from solitaire.accounts.models import Player
from solitaire.api.values import new_id

from .events import EventType


class Deal(models.Model):
    """A seed that the solver has won, with its winning line as the proof."""

    class Use(models.TextChoices):
        POOL = "pool"  # for casual games, again and again
        RESERVE = "reserve"  # secret, and never yet dealt
        CONTEST = "contest"  # taken from the reserve by one daily or race

    variant = models.CharField(max_length=40)
    seed = models.CharField(max_length=200)
    line = models.TextField()
    use = models.CharField(max_length=7, choices=Use)

    class Meta:
        indexes = [models.Index(fields=["use", "variant"])]
        constraints = [
            models.UniqueConstraint(
                fields=["variant", "seed"], condition=models.Q(use="pool"), name="pooled_once"
            )
        ]

    def __str__(self) -> str:
        return f"{self.variant} deal {self.pk}"  # never the seed, which may be secret

    @property
    def par(self) -> int:
        return self.line.count(" ") + 1


class Game(models.Model):
    """Whose game it is and who may see it. What happened in it is in its events."""

    class Kind(models.TextChoices):
        CASUAL = "casual"
        ATTEMPT = "attempt"
        PRACTICE = "practice"
        RACE = "race"
        CHALLENGE = "challenge"
        SOLUTION = "solution"
        SOLVER = "solver"
        IMPORT = "import"

    class Status(models.TextChoices):
        ACTIVE = "active"
        WON = "won"
        LOST = "lost"

    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    owner = models.ForeignKey(Player, models.PROTECT, "games", null=True, db_index=False)
    variant = models.CharField(max_length=40)
    kind = models.CharField(max_length=9, choices=Kind, default=Kind.CASUAL)
    seed = models.CharField(max_length=200, blank=True)
    seed_given = models.BooleanField(default=False, help_text="The player chose it: no secret.")
    deal = models.ForeignKey(Deal, models.PROTECT, "games", null=True, db_index=False)
    rival = models.ForeignKey("self", models.PROTECT, "+", null=True, db_index=False)
    contest = models.CharField(max_length=60, blank=True, help_text="Its daily's or race's path.")
    sealed = models.BooleanField(default=False)
    deadline = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    # A projection of the log. It is written only when the game ends, so a move is one INSERT.
    status = models.CharField(max_length=6, choices=Status, default=Status.ACTIVE)
    ended_at = models.DateTimeField(null=True, blank=True)
    seq = models.PositiveIntegerField(default=0)
    moves = models.PositiveIntegerField(default=0)
    cleared = models.PositiveSmallIntegerField(default=0)
    assisted = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["owner", "-created_at"]),
            models.Index(
                fields=["contest", "created_at"], condition=~models.Q(contest=""), name="by_contest"
            ),
            models.Index(fields=["contest"], condition=models.Q(sealed=True), name="still_sealed"),
            models.Index(
                fields=["deadline"],
                condition=models.Q(status="active", deadline__isnull=False),
                name="running_out",
            ),
        ]

    def __str__(self) -> str:
        return self.id

    @property
    def overdue(self) -> bool:
        return self.deadline is not None and timezone.now() >= self.deadline


class Event(models.Model):
    """One line of a game's log. Triggers in the database refuse to change or delete it."""

    Type = EventType

    pk = models.CompositePrimaryKey("game", "seq")  # of two moves at one seq, one is refused
    game = models.ForeignKey(Game, models.PROTECT, related_name="events", db_index=False)
    seq = models.PositiveIntegerField()
    type = models.CharField(max_length=12, choices=Type)
    at = models.DateTimeField()
    move = models.CharField(max_length=12, blank=True)
    data: models.JSONField[dict[str, Any] | None] = models.JSONField(null=True)

    def __str__(self) -> str:
        return f"{self.seq} {self.move or self.type}"


class KeptSnapshot(models.Model):
    """A game as it stood after every hundredth event. A projection: see `folding.Snapshot`."""

    pk = models.CompositePrimaryKey("game", "seq")
    game = models.ForeignKey(Game, models.CASCADE, related_name="snapshots", db_index=False)
    seq = models.PositiveIntegerField()
    floor = models.PositiveIntegerField()
    state: models.JSONField[dict[str, Any]] = models.JSONField()

    def __str__(self) -> str:
        return f"{self.game_id} after event {self.seq}"


class Search(models.Model):
    """A hint or an analysis: pending until the solver's answer is in `result`."""

    class Kind(models.TextChoices):
        HINT = "hint"
        ANALYSIS = "analysis"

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


class Lease(models.Model):
    """The right to do one kind of work for a while. It lapses if its holder dies."""

    name = models.CharField(primary_key=True, max_length=20)
    until = models.DateTimeField()

    def __str__(self) -> str:
        return self.name
