from django.db import models
from django.utils import timezone

from leaderboard.tournaments.models import Organised, Tournament


class Series(Organised):
    """While it is active, its next event exists. The one after is made when that starts."""

    class Every(models.TextChoices):
        DAY = "day"
        WEEK = "week"
        MONTH = "month"

    class Status(models.TextChoices):
        ACTIVE = "active"
        PAUSED = "paused"
        ENDED = "ended"

    class Pause(models.TextChoices):
        REQUESTED = "requested"
        UNPLAYED = "unplayed"
        BLOCKED = "blocked"

    variants: models.JSONField[list[str]] = models.JSONField(help_text="One for each round.")
    every = models.CharField(max_length=5, choices=Every)
    time_zone = models.CharField(max_length=64)
    repeats_from = models.DateTimeField(help_text="Its events keep this local time and day.")
    length = models.DurationField(help_text="Of each event.")
    count = models.PositiveSmallIntegerField(null=True, help_text="Empty if it has no end.")
    best_events = models.PositiveSmallIntegerField(null=True, help_text="Empty if all count.")
    status = models.CharField(max_length=6, choices=Status, default=Status.ACTIVE, db_index=True)
    pause_reason = models.CharField(max_length=9, choices=Pause, blank=True)
    scheduled_until = models.DateTimeField(help_text="Only events that start later can be made.")
    active_since = models.DateTimeField(
        default=timezone.now, help_text="Events that ended earlier cannot pause it."
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_related_name = verbose_name_plural = "series"

    def get_absolute_url(self) -> str:
        return f"/series/{self.id}"

    @property
    def held(self) -> models.QuerySet[Tournament]:
        """The events that were not cancelled, the next one included."""
        return self.tournaments.filter(cancelled=False).order_by("starts_at", "created_at")

    @property
    def events(self) -> models.QuerySet[Tournament]:
        """Those that everyone who sees the series may see. Its entry may have changed since."""
        shown = ~models.Q(entry=self.Entry.CLUB)
        return self.held.filter(shown | models.Q(club=self.club_id) if self.is_private else shown)

    def shows(self, event: Tournament) -> bool:
        """Whether one that is `held` is among its `events`."""
        return not event.is_private or (self.is_private and event.club_id == self.club_id)

    def next_event(self) -> Tournament | None:
        return self.held.filter(starts_at__gt=timezone.now()).first()

    def erase_texts(self) -> None:
        """Each event was made with a copy of them."""
        super().erase_texts()
        for event in self.tournaments.exclude(description="", notice=""):
            event.erase_texts()
