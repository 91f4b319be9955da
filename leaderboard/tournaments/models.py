from typing import Any, Literal

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from leaderboard.clubs.models import Club
from leaderboard.contests.models import Contest
from leaderboard.noticeboards.models import Noticeboard
from solitaire.accounts.models import Player
from solitaire.api.values import new_id

Status = Literal["scheduled", "running", "closed", "final"]


class Organised(Noticeboard):
    """The terms that a tournament shares with a series of them."""

    class Scoring(models.TextChoices):
        MOVES = "moves"
        TIME = "time"

    class Entry(models.TextChoices):
        LINK = "link"
        PUBLIC = "public"
        CLUB = "club"

    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    name = models.CharField(max_length=60)
    organiser = models.ForeignKey(Player, models.PROTECT, "+")
    co_organisers = models.ManyToManyField(Player, related_name="+")
    scoring = models.CharField(max_length=5, choices=Scoring)
    seconds = models.PositiveIntegerField(null=True, help_text="The limit for each round.")
    undo = models.BooleanField()
    entry = models.CharField(max_length=6, choices=Entry)
    club = models.ForeignKey(Club, models.SET_NULL, null=True)
    bots = models.BooleanField(help_text="Whether bots may enter.")

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    @property
    def is_private(self) -> bool:
        """It is for its club's members, or for nobody once that club has closed."""
        return self.entry == self.Entry.CLUB

    def readers(self) -> set[int] | None:
        if not self.is_private:
            return None
        return self.club.readers() if self.club else set()


class Tournament(Organised):
    series = models.ForeignKey("leaderboard.Series", models.PROTECT, null=True)
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField()
    cancelled = models.BooleanField(default=False, help_text="After its start. Nobody sees it.")
    scoring_version = models.PositiveSmallIntegerField(
        default=2, help_text="In version 1, flagged games counted and ties were not broken."
    )
    who_knew: models.JSONField[list[int] | None] = models.JSONField(
        null=True, help_text="Who knew a chosen deal, if its club has closed."
    )
    finalised_at = models.DateTimeField(null=True)
    version = models.PositiveIntegerField(default=0, help_text="Rises with every change.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["entry", "ends_at"])]
        default_related_name = "tournaments"

    def get_absolute_url(self) -> str:
        return f"/{self.path}"

    @property
    def path(self) -> str:
        return f"tournaments/{self.id}"

    @property
    def title(self) -> str:
        return self.name

    @property
    def status(self) -> Status:
        """Read from the clock, so that it starts and closes on time whether or not a job runs."""
        if self.finalised_at:
            return "final"
        if (now := timezone.now()) >= self.ends_at:
            return "closed"
        return "running" if now >= self.starts_at else "scheduled"


class Round(Contest):
    class Verdict(models.TextChoices):
        PENDING = "pending"
        WINNABLE = "winnable"
        UNWINNABLE = "unwinnable"
        UNKNOWN = "unknown"

    tournament = models.ForeignKey(Tournament, models.CASCADE, "rounds")
    number = models.PositiveSmallIntegerField(help_text="From 1.")
    chosen_by = models.ForeignKey(Player, models.PROTECT, "+", null=True)
    verdict = models.CharField(max_length=10, choices=Verdict, default=Verdict.WINNABLE)

    class Meta:
        ordering = ("number",)
        verbose_name = "tournament"  # where a sealed game's page leads
        indexes = [
            models.Index(fields=["verdict"], condition=models.Q(verdict="pending"), name="to_solve")
        ]

    def get_absolute_url(self) -> str:
        return self.tournament.get_absolute_url()

    @property
    def title(self) -> str:
        """A former member sees this on their own games, so a club's event goes unnamed."""
        if self.tournament.is_private:
            return _("A club’s tournament, round %(number)s") % {"number": self.number}
        values = {"tournament": self.tournament.name, "number": self.number}
        return _("%(tournament)s, round %(number)s") % values


class Entrant(models.Model):
    class State(models.TextChoices):
        ENTERED = "entered"
        LEFT = "left"
        REMOVED = "removed"
        DISQUALIFIED = "disqualified"

    tournament = models.ForeignKey(Tournament, models.CASCADE, "entrants", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, "entries")
    state = models.CharField(max_length=12, choices=State, default=State.ENTERED)
    reason = models.CharField(max_length=500, blank=True, help_text="The organiser's, for them.")
    created_at = models.DateTimeField(default=timezone.now)

    # A projection of their attempts, which is out of date while the two counts differ.
    score = models.CharField(
        max_length=32, blank=True, help_text="Lower is better; empty if unranked."
    )
    results: models.JSONField[list[dict[str, Any]]] = models.JSONField(default=list)
    changes = models.PositiveIntegerField(default=0)
    changes_counted = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "player"], name="entered_once")
        ]
        indexes = [
            models.Index(fields=["tournament", "score", "id"]),
            models.Index(
                fields=["tournament"],
                condition=models.Q(changes__gt=models.F("changes_counted")),
                name="to_score",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player} in {self.tournament}"
