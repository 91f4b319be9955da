from typing import Any

from django.db import models
from django.utils import timezone

from games.deals.models import Deal
from solitaire.accounts.models import Player
from solitaire.api.values import new_id

from .events import EventType

LONGEST_CREDIT = 100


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
    number = models.PositiveBigIntegerField(null=True, help_text="Microsoft's, for its deal.")
    played_by = models.CharField(
        max_length=LONGEST_CREDIT,
        blank=True,
        db_default="",
        default="",
        help_text="As an imported file says.",
    )
    deal = models.ForeignKey(Deal, models.PROTECT, "games", null=True, db_index=False)
    rival = models.ForeignKey("self", models.PROTECT, "+", null=True, db_index=False)
    contest = models.CharField(max_length=60, blank=True, help_text="Its daily's or race's path.")
    sealed = models.BooleanField(default=False)
    club = models.CharField(
        max_length=12,
        blank=True,
        db_default="",
        default="",
        help_text="The id of the club whose members alone may see it, besides its player.",
    )
    deadline = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    # A projection of the log. It is written only when the game ends, so a move is one INSERT.
    status = models.CharField(max_length=6, choices=Status, default=Status.ACTIVE)
    ended_at = models.DateTimeField(null=True, blank=True)
    seq = models.PositiveIntegerField(default=0)
    moves = models.PositiveIntegerField(default=0)
    cleared = models.PositiveSmallIntegerField(default=0)
    score = models.IntegerField(null=True, blank=True)
    assisted = models.BooleanField(default=False)
    paused_seconds = models.FloatField(default=0, db_default=0)

    packed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["owner", "-created_at"]),
            models.Index(fields=["created_at"], name="by_start"),  # for the admin
            # With no condition, since SQLite cannot tell that a contest's path is not empty.
            models.Index(fields=["contest", "created_at"], name="by_contest"),
            models.Index(fields=["played_by"], condition=~models.Q(played_by=""), name="credited"),
            models.Index(fields=["contest"], condition=models.Q(sealed=True), name="still_sealed"),
            models.Index(
                fields=["rival"], condition=models.Q(rival__isnull=False), name="by_rival"
            ),
            models.Index(
                fields=["deadline"],
                condition=models.Q(status="active", deadline__isnull=False),
                name="running_out",
            ),
            models.Index(
                fields=["ended_at"],
                condition=models.Q(packed_at=None, sealed=False, ended_at__isnull=False),
                name="to_pack",
            ),
        ]

    def __str__(self) -> str:
        return self.id

    @property
    def is_competing(self) -> bool:
        """Its clock runs from the deal, and never stops."""
        return self.kind in (self.Kind.ATTEMPT, self.Kind.RACE)

    @property
    def overdue(self) -> bool:
        return self.deadline is not None and timezone.now() >= self.deadline


class Event(models.Model):
    """One line of a game's log. Triggers refuse to change it, or to delete it unpacked."""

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


class PackedLog(models.Model):
    """All of a finished game's events, in their place. Triggers refuse to change or delete it."""

    game = models.OneToOneField(Game, models.PROTECT, primary_key=True, related_name="+")
    events = models.BinaryField()

    # What queries ask of a log.
    last_seq = models.PositiveIntegerField()
    first_move_at = models.DateTimeField(null=True)
    layout_digest = models.BigIntegerField()

    def __str__(self) -> str:
        return f"The log of {self.game_id}"


class KeptSnapshot(models.Model):
    """A game as it stood after every hundredth event. A projection: see `folds.Snapshot`."""

    pk = models.CompositePrimaryKey("game", "seq")
    game = models.ForeignKey(Game, models.CASCADE, related_name="snapshots", db_index=False)
    seq = models.PositiveIntegerField()
    floor = models.PositiveIntegerField()
    state: models.JSONField[dict[str, Any]] = models.JSONField()

    def __str__(self) -> str:
        return f"{self.game_id} after event {self.seq}"
