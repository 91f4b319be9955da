from django.db import models
from django.utils import timezone

from games.log.models import Game
from leaderboard.contests.models import Contest, Outcome
from solitaire.accounts.models import Player


class Board(models.Model):
    """One of a contest's leaderboards: a projection of its verified results."""

    class Name(models.TextChoices):
        RANKED = "ranked"
        BOTS = "bots"
        SHORTEST = "shortest"
        FAIR = "fair"
        FASTEST = "fastest"

    contest = models.ForeignKey(Contest, models.CASCADE, "boards", db_index=False)
    name = models.CharField(max_length=8, choices=Name)
    total = models.PositiveIntegerField(default=0)
    set_aside = models.PositiveIntegerField(default=0, help_text="Rows that `total` leaves out.")
    # [score, how many rows are better] every few hundred rows. A rank is counted from the nearest
    # one, so it is cheap to read, and a new result does not rewrite the ranks of all below it.
    milestones: models.JSONField[list[list[int]]] = models.JSONField(default=list)
    version = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["contest", "name"], name="one_of_each_board")
        ]

    def __str__(self) -> str:
        return f"{self.name} of {self.contest}"


class Row(Outcome):
    board = models.ForeignKey(Board, models.CASCADE, "rows", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, "+")
    game = models.ForeignKey(Game, models.PROTECT, "+", db_index=False)
    score = models.BigIntegerField(help_text="Lower is better; equal scores share a rank.")
    order = models.CharField(max_length=50, help_text="Score, then arrival: the paging key.")
    flags: models.JSONField[list[str]] = models.JSONField(default=list)
    # Such a row is kept, though not shown, because a club's organiser may clear it for the club.
    set_aside = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["board", "player"], name="one_row_each")]
        indexes = [
            models.Index(fields=["board", "order"]),
            models.Index(fields=["board", "score", "set_aside"]),
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.board}"


class Rerank(models.Model):
    """Pending work: this player's rows on this contest's boards are out of date."""

    contest = models.ForeignKey(Contest, models.CASCADE, "reranks")
    player = models.ForeignKey(Player, models.CASCADE, "+", db_index=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.player} in {self.contest}"
