from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy

from leaderboard.contests.models import Contest
from leaderboard.series.models import Series
from leaderboard.tournaments.models import Tournament
from solitaire.accounts.models import Player
from solitaire.api.values import new_id


class Kind(models.TextChoices):
    CHALLENGE = "challenge", gettext_lazy("Someone challenges me")
    DUEL_RESULT = "duel_result", gettext_lazy("A duel of mine has its result")
    EVENT_START = "event_start", gettext_lazy("An event that I have joined is about to start")
    RULING = "ruling", gettext_lazy("There is a ruling on my result")
    SERIES_PAUSED = "series_paused", gettext_lazy("A series that I run has paused")
    DAILY = "daily", gettext_lazy("I have not played today’s daily")
    TEST = "test", gettext_lazy("A test")


CHOSEN_KINDS = [kind for kind in Kind if kind != Kind.TEST]  # which a subscription may ask for


class InboxItem(models.Model):
    """It holds no words and no names, so it follows its reader's language and any renaming."""

    class Result(models.TextChoices):
        WON = "won"
        LOST = "lost"
        DRAWN = "drawn"
        DECLINED = "declined"

    player = models.ForeignKey(Player, models.CASCADE, "inbox")
    kind = models.CharField(max_length=20, choices=Kind)
    path = models.CharField(max_length=100, help_text="Of the page that it leads to.")
    other = models.ForeignKey(Player, models.CASCADE, "+", null=True)
    contest = models.ForeignKey(Contest, models.CASCADE, "+", null=True)
    tournament = models.ForeignKey(Tournament, models.CASCADE, "+", null=True)
    series = models.ForeignKey(Series, models.CASCADE, "+", null=True)
    result = models.CharField(max_length=8, choices=Result, blank=True, help_text="A duel's.")
    is_read = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        indexes = [
            models.Index(fields=["player"], condition=models.Q(is_read=False), name="unread")
        ]

    def __str__(self) -> str:
        return f"{self.kind} for {self.player}"


class PushKey(models.Model):
    """The site's one VAPID key. Browsers take pushes only under the key that they subscribed with,
    so it is a row, which backups hold."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    pem = models.TextField()

    def __str__(self) -> str:
        return "The key for Web Push"


class PushSubscription(models.Model):
    """One browser, and what its player wants pushed to it."""

    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    player = models.ForeignKey(Player, models.CASCADE, "push_subscriptions")
    credential = models.CharField(max_length=40, db_index=True)  # a token's id or a session's key
    endpoint = models.CharField(max_length=2000, unique=True)
    host = models.CharField(max_length=255, help_text="Of the browser's push service.")
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)
    site = models.CharField(max_length=300, help_text="Where it was made.")
    language = models.CharField(max_length=35)
    kinds: models.JSONField[list[str]] = models.JSONField()
    hour = models.PositiveSmallIntegerField(help_text="Of the daily's reminder.")
    time_zone = models.CharField(max_length=64)
    remind_at = models.DateTimeField(null=True, db_index=True)
    reminded_at = models.DateTimeField(null=True)
    reminded_of = models.DateField(null=True, help_text="The site's day, at `reminded_at`.")
    failing_since = models.DateTimeField(null=True)
    error = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.player}'s subscription at {self.host}"


class Push(models.Model):
    """One that has yet to be sent. It is put into words only then."""

    # With no constraints, so that signing out cannot fail a contest that is pushing its result.
    subscription = models.ForeignKey(
        PushSubscription, models.CASCADE, "pushes", db_constraint=False
    )
    item = models.ForeignKey(InboxItem, models.CASCADE, "+", null=True, db_constraint=False)
    kind = models.CharField(max_length=20, choices=Kind)
    tries = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(help_text="After this it would be stale.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "pushes"

    def __str__(self) -> str:
        return f"{self.kind} to {self.subscription_id}"
