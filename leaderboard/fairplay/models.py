from django.db import models
from django.db.models import Q
from django.utils import timezone

from leaderboard.clubs.models import Club
from leaderboard.contests.models import Attempt, Contest
from solitaire.accounts.models import Player
from solitaire.api.values import new_id


class Visit(models.Model):
    """A browser or an address in which a contest's deal was opened.

    Both are hashes, keyed with the site's secret and the contest, so they link no two contests.
    """

    contest = models.ForeignKey(Contest, models.CASCADE, "visits", db_index=False)
    player = models.ForeignKey(Player, models.SET_NULL, "+", null=True)
    browser = models.CharField(max_length=32, blank=True)
    address = models.CharField(max_length=32)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(fields=["contest", "browser"]),
            models.Index(fields=["contest", "address"]),
        ]

    def __str__(self) -> str:
        return f"A visit to {self.contest}"


class Case(models.Model):
    """What moderators know about an attempt. It joins their queue when it is raised."""

    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    attempt = models.OneToOneField(Attempt, models.CASCADE, related_name="case")
    line = models.CharField(max_length=32, blank=True, db_index=True, help_text="A keyed hash.")
    no_hesitation = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    raised_at = models.DateTimeField(null=True, help_text="By its flags, or its latest report.")

    latest_reports: list["Report"]  # prefetched for its document

    class Meta:
        indexes = [
            models.Index(fields=["raised_at"], condition=Q(raised_at__isnull=False), name="raised")
        ]

    def __str__(self) -> str:
        return str(self.attempt)


class Report(models.Model):
    """A player asks for a result to be looked at. About their own result, it is a review."""

    case = models.ForeignKey(Case, models.CASCADE, "reports", db_index=False)
    sender = models.ForeignKey(Player, models.PROTECT, "+")
    note = models.CharField(max_length=500, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["case", "sender"], name="reported_once")]

    def __str__(self) -> str:
        return f"{self.sender} on {self.case}"


class Ruling(models.Model):
    """A moderator's decision: for the whole site or, with a club, within that club."""

    class Verdict(models.TextChoices):
        CLEARED = "cleared"
        DISQUALIFIED = "disqualified"

    case = models.ForeignKey(Case, models.CASCADE, "rulings")
    club = models.ForeignKey(Club, models.CASCADE, "rulings", null=True)
    moderator = models.ForeignKey(Player, models.PROTECT, "+")
    by_organiser = models.BooleanField(default=False, help_text="Of a club or an event.")
    verdict = models.CharField(max_length=12, choices=Verdict)
    reason = models.CharField(max_length=500, blank=True, help_text="The player sees it.")
    stands = models.BooleanField(default=True, help_text="Until the next ruling replaces it.")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.case}: {self.verdict}"
