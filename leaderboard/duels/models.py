from django.db import models
from django.utils import timezone
from django.utils.translation import pgettext

from leaderboard.contests.models import Contest
from solitaire.accounts.models import Player
from solitaire.api.values import new_id


class Duel(Contest):
    """It is made once a search is over and has its deal."""

    class Mode(models.TextChoices):
        LIVE = "live"
        RECORDED = "turns", "Turns"  # one plays first, and the other against their recording

    class CalledOff(models.TextChoices):
        DECLINED = "declined"
        WITHDRAWN = "withdrawn"

    mode = models.CharField(max_length=5, choices=Mode)
    seconds = models.PositiveIntegerField(help_text="The time limit.")
    counting_until = models.DateTimeField(null=True, help_text="A live one's countdown.")
    unanswered = models.BooleanField(default=False, help_text="Its first game is over.")
    called_off = models.CharField(
        max_length=9, choices=CalledOff, blank=True, default="", help_text="For a challenge."
    )
    ghost: models.JSONField[list[list[float]]] = models.JSONField(
        default=list, help_text="The first game's seconds, cleared, revealed and moves, as it went."
    )
    version = models.PositiveIntegerField(default=0, help_text="Rises with every change.")

    class Meta:
        indexes = [
            models.Index(
                fields=["unanswered"], condition=models.Q(unanswered=True), name="to_answer"
            ),
            models.Index(
                fields=["counting_until"],
                condition=models.Q(counting_until__isnull=False),
                name="counting_down",
            ),
        ]

    @property
    def title(self) -> str:
        return pgettext("kind of game", "Duel")


class Seat(models.Model):
    """A player's search for an opponent, and then their side of the duel.

    Its `code` is the duel's id to that player. Two who searched apart keep a code each.
    """

    code = models.CharField(max_length=12, db_index=True, default=new_id)
    player = models.ForeignKey(Player, models.PROTECT, "seats", db_index=False)
    duel = models.ForeignKey(Duel, models.CASCADE, "seats", null=True)
    variant = models.CharField(max_length=40)
    rating = models.FloatField(help_text="As the search began.")
    browser = models.CharField(
        max_length=32, blank=True, help_text="A keyed hash, until it is final."
    )
    rematch_of = models.ForeignKey(Duel, models.SET_NULL, "rematches", null=True)
    rival = models.ForeignKey(
        Player, models.PROTECT, "+", null=True, help_text="For a rematch or a challenge."
    )
    is_challenge = models.BooleanField(
        default=False, help_text="With no rival, it is for whoever has its link."
    )
    seen_at = models.DateTimeField(
        null=True, default=timezone.now, help_text="During the search. Empty if they have left."
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player"], condition=models.Q(duel=None), name="one_search_each"
            )
        ]
        indexes = [models.Index(fields=["player", "-created_at", "-id"], name="newest_seats")]

    def __str__(self) -> str:
        return f"{self.player} in {self.code}"


class ChallengeSettings(models.Model):
    """A player who has none takes challenges from anyone."""

    player = models.OneToOneField(Player, models.PROTECT, primary_key=True, related_name="+")
    following_only = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "challenge settings"

    def __str__(self) -> str:
        return f"Who may challenge {self.player}"
