import base64
import secrets
from urllib.parse import urlsplit

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy

from solitaire.accounts.models import Player
from solitaire.api.values import new_id
from solitaire.outgoing.http_post import in_words


def new_secret() -> str:
    return "whsec_" + base64.b64encode(secrets.token_bytes(24)).decode()


class Topic(models.TextChoices):
    DAILY_OPENED = "daily.opened", gettext_lazy("A daily opens")
    DAILY_FINAL = "daily.final", gettext_lazy("A daily’s results are final")
    TOURNAMENT_SCHEDULED = "tournament.scheduled", gettext_lazy("A tournament is set up")
    TOURNAMENT_STARTED = "tournament.started", gettext_lazy("A tournament starts")
    TOURNAMENT_FINAL = "tournament.final", gettext_lazy("A tournament’s results are final")
    PING = "ping", gettext_lazy("A test")


class Webhook(models.Model):
    class Format(models.TextChoices):
        STANDARD = "standard", gettext_lazy("Signed JSON")
        DISCORD = "discord"
        SLACK = "slack"

    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    player = models.ForeignKey(Player, models.PROTECT, "webhooks")
    label = models.CharField(max_length=60, default="", help_text="What its owner calls it.")
    url = models.CharField(max_length=500)
    secret = models.CharField(max_length=40, default=new_secret)
    format = models.CharField(max_length=8, choices=Format)
    events: models.JSONField[list[str]] = models.JSONField()
    variants: models.JSONField[list[str]] = models.JSONField(help_text="Of dailies. None is all.")
    public_tournaments = models.BooleanField(help_text="Besides the player's own and clubs'.")
    site = models.CharField(max_length=300, help_text="Where it was registered, for its links.")
    language = models.CharField(
        max_length=10, default="en", db_default="en", help_text="In which it was registered."
    )
    active = models.BooleanField(default=True)
    failing_since = models.DateTimeField(null=True)
    busy_until = models.DateTimeField(default=timezone.now, help_text="It takes one at a time.")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.player}'s webhook to {self.host}"

    @property
    def host(self) -> str:
        """The rest of a chat's address is a password."""
        return urlsplit(self.url).hostname or ""

    @property
    def short_url(self) -> str:
        """Enough to recognise the address by, and too little to use it."""
        is_long = len(urlsplit(self.url).path) >= 20
        return f"{self.host}/…{self.url[-4:]}" if is_long else self.host


class Announcement(models.Model):
    """An event whose deliveries have been written, so that they are not written twice."""

    topic = models.CharField(max_length=30, choices=Topic)
    subject = models.CharField(max_length=60)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["topic", "subject"], name="announced_once")]

    def __str__(self) -> str:
        return f"{self.topic} of {self.subject}"


class Delivery(models.Model):
    """It keeps no body, which would keep the names of players who have since left."""

    class Status(models.TextChoices):
        PENDING = "pending"
        DELIVERED = "delivered"
        FAILED = "failed"

    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    # With no constraint, so that deleting a webhook cannot fail a contest that is announcing to it.
    webhook = models.ForeignKey(Webhook, models.CASCADE, "deliveries", db_constraint=False)
    topic = models.CharField(max_length=30, choices=Topic)
    subject = models.CharField(max_length=60, blank=True, help_text="A daily's or event's path.")
    status = models.CharField(max_length=9, choices=Status, default=Status.PENDING)
    tries = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(default=timezone.now)
    answer = models.PositiveSmallIntegerField(null=True, help_text="The last try's HTTP status.")
    error = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        verbose_name_plural = "deliveries"
        indexes = [
            models.Index(fields=["due_at"], condition=models.Q(status="pending"), name="to_deliver")
        ]

    def __str__(self) -> str:
        return f"{self.topic} {self.id}"

    @property
    def local_error(self) -> str:
        return in_words(self.error, self.answer)
