"""Grouping and batching, which the standard library lacks."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


def grouped(pairs: Iterable[tuple[K, V]]) -> defaultdict[K, list[V]]:
    """Each key's values, in their order. Any other key has none."""
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return groups


def batched(items: Iterable[V], size: int) -> Iterator[list[V]]:
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch
