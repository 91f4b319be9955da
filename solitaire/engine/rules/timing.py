"""When a player may deal or redeal."""

from collections.abc import Iterator

from solitaire.engine.legal import card_moves, is_shuttle
from solitaire.engine.notation import DEAL, Move
from solitaire.engine.position import Position
from solitaire.engine.sentences import N_, Reason, Sentence
from solitaire.engine.variant import Variant

from .base import Timing


class WhenNoPileIsEmpty(Timing):
    def refusal(self, position: Position, move: Move) -> Reason | None:
        if all(position.tableau):
            return None
        if move == DEAL:
            return Reason("a_pile_is_empty", "You cannot deal while a pile is empty")
        return Reason("a_pile_is_empty", "You cannot redeal while a pile is empty")

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence("You may do so whenever no pile is empty.")


class WhenNoMoveIsLeft(Timing):
    def refusal(self, position: Position, move: Move) -> Reason | None:
        left = next((each for each in card_moves(position) if not is_shuttle(position, each)), None)
        if left is None:
            return None
        text = N_("You may redeal only when no move is left: {card} can still move ({open_move})")
        if move == DEAL:
            text = N_("You may deal only when no move is left: {card} can still move ({open_move})")
        card = position[left.source][-(left.cards or 1)]  # a pair moves no cards
        return Reason("a_move_is_left", text, card=card, open_move=str(left))

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence("You may do so only when no move is left.")
