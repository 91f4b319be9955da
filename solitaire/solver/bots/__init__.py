"""What a bot is: a function that is shown a player's view of a game, and returns moves."""

from collections.abc import Callable, Iterable
from typing import TypeAlias, TypedDict

from solitaire.engine import Play, Position, legal_moves


class View(TypedDict):
    """Some fields of the API's game, so that one bot plays both offline and on a server."""

    variant: str
    piles: dict[str, list[str | None]]
    legal: list[str]
    redeals_left: int
    moves: int
    can_undo: bool


Bot: TypeAlias = Callable[[View], Iterable[object] | None]  # its next moves; none gives up
Entrant: TypeAlias = Callable[[Position], Bot]  # makes the bot for one deal


def view_of(play: Play) -> View:
    position = play.position
    return {
        "variant": position.variant.id,
        "piles": position.visible(),
        "legal": sorted(map(str, legal_moves(position))),
        "redeals_left": position.redeals_left,
        "moves": play.moves,
        "can_undo": play.can_undo,
    }
