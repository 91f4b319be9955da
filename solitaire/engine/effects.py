"""Letting a position come to rest, after a move or a deal."""

from .position import Position


def settle(position: Position, *changed: str) -> Position:
    """Apply the piles' effects until none applies, those of the `changed` piles first.

    With no pile named, any may have changed.
    """
    variant = position.variant
    names = changed + variant.watchers if changed else tuple(variant.piles)
    while after := _first_effect(position, names):
        position = after
    return position


def _first_effect(position: Position, names: tuple[str, ...]) -> Position | None:
    rules = position.variant.rules
    for name in names:
        for effect in rules[name].afterwards:
            if after := effect.after(position, name):
                return after
    return None
