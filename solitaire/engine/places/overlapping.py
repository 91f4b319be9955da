"""The shape of a pyramid, or of any cards that overlap, from which of them covers which."""

from collections.abc import Mapping, Sequence


def rows_and_columns(covered_by: Mapping[str, Sequence[str]]) -> dict[str, tuple[int, float]]:
    """Each pile's row and column. A pile comes after those that it covers."""
    lies_on = {name: [low for low in covered_by if name in covered_by[low]] for name in covered_by}
    rows: dict[str, int] = {}
    for name, beneath in lies_on.items():
        rows[name] = max((rows[low] + 1 for low in beneath), default=0)

    # Cards that share a card lie side by side, centred on it.
    offsets: dict[str, dict[str, float]] = {name: {} for name in covered_by}
    for low, tops in covered_by.items():
        for top in tops:
            offset = _from_middle(top, tops) if tops[1:] else -_from_middle(low, lies_on[top])
            offsets[low][top], offsets[top][low] = offset, -offset

    columns: dict[str, float] = {}
    for name in covered_by:
        if name not in columns:
            group = _connected(name, offsets)
            start = max(columns.values(), default=-1) + 1 - min(group.values())
            columns |= {member: start + x for member, x in group.items()}

    # An irregular shape may have put two cards of a row in one place.
    free: dict[int, float] = {}
    for name in sorted(columns, key=columns.__getitem__):
        columns[name] = max(columns[name], free.get(rows[name], 0))
        free[rows[name]] = columns[name] + 1
    return {name: (rows[name], columns[name]) for name in covered_by}


def can_be_drawn(covered_by: Mapping[str, Sequence[str]]) -> bool:
    """Whether each card would be seen to lie on just those that it covers."""
    places = rows_and_columns(covered_by)
    return all(
        set(covered_by[name])
        == {top for top, (y, x) in places.items() if y == row + 1 and abs(x - column) < 1}
        for name, (row, column) in places.items()
    )


def _from_middle(name: str, names: Sequence[str]) -> float:
    return names.index(name) - (len(names) - 1) / 2


def _connected(first: str, offsets: Mapping[str, Mapping[str, float]]) -> dict[str, float]:
    """The columns of all that touch `first`, however indirectly, counted from its own."""
    columns, waiting = {first: 0.0}, [first]
    while waiting:
        name = waiting.pop(0)
        for other, offset in offsets[name].items():
            if other not in columns:
                columns[other] = columns[name] + offset
                waiting.append(other)
    return columns
