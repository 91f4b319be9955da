from django.db import models


class Failure(models.Model):
    """A pending row on which its job has failed. It is tried again later, or is a dead letter."""

    id = models.BigAutoField(primary_key=True)
    backlog = models.CharField(max_length=30)
    row = models.CharField(max_length=40, help_text="Its primary key.")
    tries = models.PositiveSmallIntegerField(default=0)
    error = models.CharField(
        max_length=100, help_text="Only its type, since its words may name cards. See the log."
    )
    retry_at = models.DateTimeField(null=True, help_text="Empty once it is a dead letter.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["backlog", "row"], name="one_failure_a_row")]

    def __str__(self) -> str:
        return f"{self.backlog} {self.row}"


class Lease(models.Model):
    """The right to do some work for a while. It lapses if its holder dies."""

    name = models.CharField(primary_key=True, max_length=80)
    until = models.DateTimeField()

    def __str__(self) -> str:
        return self.name
