"""Which cards a player has never been shown. Undo turns a card down again, but it has been seen."""

from collections.abc import Sequence

from solitaire.engine import Move, Play, Position
from solitaire.engine.cards import count_face_down
from solitaire.engine.dead_ends import hangs_on_the_stock

# For each pile of the variant, how many cards at its bottom have never been face up.
Unseen = tuple[int, ...]


def face_down_in(position: Position) -> Unseen:
    return tuple(map(count_face_down, position.piles))


def still_unseen(unseen: Unseen, position: Position) -> Unseen:
    """Once the player has been shown this position too."""
    if not any(unseen):
        return unseen
    return tuple(map(min, unseen, face_down_in(position)))


def in_the_stock(unseen: Unseen, position: Position) -> int:
    place = position.variant.piles.get("s")
    return 0 if place is None else unseen[place]


def ending_tells_of_the_stock(play: Play, unseen: Unseen, moves: Sequence[Move]) -> bool:
    """Whether these legal moves pass a position where the game ends or not by its unseen stock.

    With undo off, a game ends once it is stuck, and that depends on what the stock would bring.
    """
    if not in_the_stock(unseen, play.position):
        return False
    for move in moves:
        play = play.after(move)
        if hangs_on_the_stock(play.position):
            return True
    return False
