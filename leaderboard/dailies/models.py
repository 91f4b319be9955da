from datetime import datetime, timedelta
from typing import Literal, cast

from django.db import models
from django.utils import timezone
from django.utils.dateformat import format as written
from django.utils.translation import gettext as _

from games.log.models import Game
from leaderboard.contests.models import Contest, Outcome
from solitaire.accounts.models import Player
from solitaire.api.values import new_id


class Daily(Contest):
    GRACE = timedelta(hours=1)  # for attempts that are under way at midnight

    day = models.DateField(db_index=True)

    class Meta:
        verbose_name_plural = "dailies"

    @property
    def title(self) -> str:
        return _("Daily of %(date)s") % {"date": written(self.day, _("j F Y"))}

    @property
    def closes_at(self) -> datetime:
        return self.final_at - self.GRACE

    @property
    def final_at(self) -> datetime:
        """Stored, so that a day stays as it was when the site's time zone changes."""
        return cast(datetime, self.due_at)

    @property
    def status(self) -> Literal["preparing", "open", "closed", "final"]:
        """Read from the clock, so that a day closes on time whether or not a job runs."""
        if self.is_final:
            return "final"
        if timezone.now() >= self.closes_at:
            return "closed"
        return "open" if self.deal_id else "preparing"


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
    reason = models.JSONField(null=True, editable=False)  # `detail`, to word in any language
    index = models.PositiveIntegerField(null=True)
    disqualified = models.BooleanField(default=False)
    stands_alone = models.BooleanField(
        default=False,
        help_text="Its daily became final before a solution depended on its player's attempt.",
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["daily", "player", "digest"], name="submitted_once")
        ]
        indexes = [
            models.Index(
                fields=["created_at"], condition=models.Q(status="pending"), name="to_judge"
            ),
            models.Index(fields=["created_at"], name="by_arrival"),  # for the admin
        ]

    def __str__(self) -> str:
        return f"{self.player}'s {self.moves} moves for {self.daily}"
