"""A deleted account keeps no lists, and is on none."""

from collections.abc import Iterator

from django.db.models import Q

from .models import Block, Follow

OF_THE_DELETED = Q(player__deleted_at__isnull=False) | Q(other__deleted_at__isnull=False)


def faults() -> Iterator[str]:
    for model in Follow, Block:
        if model.objects.filter(OF_THE_DELETED).exists():
            yield f"A deleted account still has {model._meta.verbose_name_plural}"


def rebuild() -> None:
    for model in Follow, Block:
        model.objects.filter(OF_THE_DELETED).delete()
