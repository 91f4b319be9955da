from django.db import models
from django.utils import timezone

from leaderboard.clubs.models import Club
from leaderboard.series.models import Series
from solitaire.accounts.models import Player
from solitaire.api.values import new_id


class Season(models.Model):
    """A run of dailies with a table: a club's, or with no club the whole site's month.

    With a `series` it is that series' league. It then has the series' id, and adds up its events in
    place of days. Both of its dates are the day on which it was made.
    """

    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    club = models.ForeignKey(Club, models.CASCADE, "seasons", null=True)
    series = models.OneToOneField(Series, models.CASCADE, related_name="league", null=True)
    name = models.CharField(max_length=60)
    first_day = models.DateField()
    last_day = models.DateField()
    variants: models.JSONField[list[str]] = models.JSONField(
        default=list, help_text="Empty for every daily."
    )
    best_days = models.PositiveSmallIntegerField(null=True, help_text="Empty if all count.")
    rule = models.PositiveSmallIntegerField(help_text="The version of the points rule.")
    # The table is out of date while these differ. A flag could lose a change made during the job.
    changes = models.PositiveIntegerField(default=1)
    changes_counted = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name


class Standing(models.Model):
    season = models.ForeignKey(Season, models.CASCADE, "standings", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, "+")
    bots = models.BooleanField(default=False, help_text="In the bots' table, not the people's.")
    rank = models.PositiveIntegerField()
    points = models.PositiveIntegerField()
    days = models.PositiveSmallIntegerField(help_text="Days played.")
    wins = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["season", "player", "bots"], name="one_standing")
        ]
        indexes = [models.Index(fields=["season", "bots", "rank", "player"])]

    def __str__(self) -> str:
        return f"{self.player} in {self.season}"
