from django.db import models


class Deal(models.Model):
    """A seed that the solver has won, with its winning line as the proof."""

    class Use(models.TextChoices):
        POOL = "pool"  # for casual games, again and again
        RESERVE = "reserve"  # secret, and never yet dealt
        CONTEST = "contest"  # taken from the reserve by one contest

    variant = models.CharField(max_length=40)
    seed = models.CharField(max_length=200)
    line = models.TextField()
    use = models.CharField(max_length=7, choices=Use)

    class Meta:
        indexes = [models.Index(fields=["use", "variant"])]
        constraints = [
            models.UniqueConstraint(
                fields=["variant", "seed"], condition=models.Q(use="pool"), name="pooled_once"
            )
        ]

    def __str__(self) -> str:
        return f"{self.variant} deal {self.pk}"  # never the seed, which may be secret

    @property
    def par(self) -> int:
        return self.line.count(" ") + 1


class Lease(models.Model):
    """The right to do one kind of work for a while. It lapses if its holder dies."""

    name = models.CharField(primary_key=True, max_length=20)
    until = models.DateTimeField()

    def __str__(self) -> str:
        return self.name
