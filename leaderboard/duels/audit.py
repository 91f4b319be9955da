from collections.abc import Iterator

from .models import Duel


def faults() -> Iterator[str]:
    for duel in Duel.objects.filter(seats__is_challenge=True, bout__isnull=False).distinct():
        yield f"{duel} is a challenge, and should not be rated"
