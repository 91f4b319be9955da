"""Letting a position come to rest, after a move or a deal."""

from .position import Position


def settle(position: Position, *changed: str) -> Position:
    """Apply the piles' effects until none applies. With no pile named, any may have changed.

    What follows within the `changed` piles comes first, in their order. Then come the effects that
    watch other piles, lowest-numbered pile first, so that of two new spaces the left one is filled.
    """
    variant = position.variant
    own = changed or tuple(variant.piles)
    while after := _first_effect(position, own, watching=False):
        position = after
    while variant.watchers and (after := _first_effect(position, variant.watchers, watching=True)):
        position = after
    return position


def _first_effect(position: Position, names: tuple[str, ...], *, watching: bool) -> Position | None:
    rules = position.variant.rules
    for name in names:
        for effect in rules[name].afterwards:
            if effect.watches is watching and (after := effect.after(position, name)):
                return after
    return None
