from datetime import datetime, timedelta
from typing import Literal

from django.db import models
from django.utils import timezone
from django.utils.translation import pgettext

from leaderboard.contests.models import Contest
from solitaire.accounts.models import Player

Status = Literal["lobby", "running", "final"]


class Race(Contest):
    code = models.CharField(max_length=12, unique=True)
    host = models.ForeignKey(Player, models.PROTECT, related_name="+")
    host_seen_at = models.DateTimeField(default=timezone.now)
    away_host = models.ForeignKey(
        Player, models.SET_NULL, "+", null=True, help_text="Is the host again on coming back."
    )
    removed = models.ManyToManyField(Player, "+", help_text="The host has sent them away.")
    public = models.BooleanField(default=False, help_text="Its lobby is listed for everyone.")
    seconds = models.PositiveIntegerField()
    started = models.BooleanField(default=False)
    starts_at = models.DateTimeField(null=True, help_text="When the cards are shown.")
    rematch = models.ForeignKey("self", models.SET_NULL, "+", null=True)
    version = models.PositiveIntegerField(default=0, help_text="Rises with every change.")
    joined_at = models.DateTimeField(default=timezone.now, help_text="When someone last joined.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(
                fields=["created_at"],
                condition=models.Q(public=True, started=False),
                name="public_lobbies",
            )
        ]

    @property
    def status(self) -> Status:
        if self.is_final:
            return "final"
        return "running" if self.started else "lobby"

    @property
    def deadline(self) -> datetime | None:
        return self.starts_at and self.starts_at + timedelta(seconds=self.seconds)

    def seats(self, player: Player) -> bool:
        return self.attempts.filter(player=player).exists()

    def make_host(self, player_id: int) -> None:
        self.host_id, self.host_seen_at = player_id, timezone.now()
        if self.away_host_id == player_id:
            self.away_host = None

    @property
    def title(self) -> str:
        return pgettext("kind of game", "Race")
