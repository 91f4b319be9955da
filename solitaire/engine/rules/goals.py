"""What wins a game."""

from collections.abc import Iterator

from solitaire.engine.cards import DECK, SUIT_NAMES, SUITS
from solitaire.engine.position import Position
from solitaire.engine.sentences import Sentence
from solitaire.engine.variant import Variant

from .base import Goal


class AllHome(Goal):
    def is_reached(self, position: Position) -> bool:
        # Every move asks, and the first pile is mostly enough to answer.
        return not position.piles[0] and position.cleared == len(position.variant.pack)

    def to_clear(self, variant: Variant) -> int:
        return len(variant.pack)

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        count, suits = len(variant.pack), tuple(SUIT_NAMES[each] for each in variant.suits)
        if len(suits) == len(SUITS):
            yield Sentence("Clear all {count} cards.", count=count)
        else:
            yield Sentence("Clear all {count} cards ({suits} only).", count=count, suits=suits)


class AllInRows(AllHome):
    def is_reached(self, position: Position) -> bool:
        return position.cleared == len(position.variant.pack)


class TableauEmpty(Goal):
    def is_reached(self, position: Position) -> bool:
        return not any(position.tableau)

    def aim(self) -> Sentence:
        return Sentence("The aim: clear the tableau.")

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence("Clear the tableau. Cards that are left elsewhere do not matter.")
        count, suits = len(variant.pack), tuple(SUIT_NAMES[each] for each in variant.suits)
        if len(suits) < len(SUITS):
            yield Sentence("The pack has {count} cards ({suits} only).", count=count, suits=suits)
        elif count > len(DECK):
            yield Sentence("The pack is two decks.")


class AcesLeft(Goal):
    def is_reached(self, position: Position) -> bool:
        alone = all(len(pile) == 1 and pile[0][0] == "A" for pile in position.tableau)
        return alone and not ("s" in position.variant.piles and position["s"])

    def to_clear(self, variant: Variant) -> int | None:
        if variant.reserve_piles or variant.cell_piles or "w" in variant.piles:
            return None
        return len(variant.pack) - len(variant.tableau_piles)

    def aim(self) -> Sentence:
        return Sentence("The aim: remove every card but the Aces.")

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        if self.to_clear(variant):
            yield Sentence("Remove every card but the Aces, and leave one Ace in each pile.")
        else:
            yield Sentence(
                "Leave one Ace alone in each tableau pile, and no card in the stock. Cards that "
                "are left elsewhere do not matter."
            )
