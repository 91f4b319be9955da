"""Where every card lies."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from .cards import Card, Pile, count_face_down
from .variant import Variant


@dataclass(frozen=True, slots=True)
class Position:
    variant: Variant
    piles: tuple[Pile, ...]  # in the order of `variant.piles`
    redeals_left: int = 0

    @classmethod
    def of(
        cls, variant: Variant, piles: Mapping[str, Sequence[Card]], redeals_left: int | None = None
    ) -> "Position":
        """A position with these piles, unchecked. Use `from_layout` for anyone's input."""
        cards = tuple(tuple(piles.get(name, ())) for name in variant.piles)
        return cls(variant, cards, variant.redeals if redeals_left is None else redeals_left)

    def __getitem__(self, name: str) -> Pile:
        return self.piles[self.variant.piles[name]]

    def with_piles(self, changes: Mapping[str, Pile]) -> "Position":
        piles = list(self.piles)
        for name, cards in changes.items():
            piles[self.variant.piles[name]] = cards
        return Position(self.variant, tuple(piles), self.redeals_left)

    @property
    def tableau(self) -> tuple[Pile, ...]:
        return self.piles[: len(self.variant.tableau_piles)]

    @property
    def foundations(self) -> tuple[Pile, ...]:
        first = len(self.variant.tableau_piles)
        return self.piles[first : first + len(self.variant.foundation_piles)]

    @property
    def cleared(self) -> int:
        return self.variant.clearing.cleared(self)

    @property
    def hidden(self) -> int:
        """How many cards are face down in the tableau and the reserve."""
        reserve = map(self.__getitem__, self.variant.reserve_piles)
        return sum(map(count_face_down, (*self.tableau, *reserve)))

    @property
    def won(self) -> bool:
        return self.variant.goal.is_reached(self)

    @property
    def base_rank(self) -> int | None:
        """The rank that foundations start from; None while it is the player's to choose."""
        return self.variant.clearing.base_rank(self)

    def layout(self) -> dict[str, list[Card]]:
        """Every card, face-down ones too. Not for a player's eyes while the game goes on."""
        named = zip(self.variant.piles, self.piles, strict=True)
        return {name: list(pile) for name, pile in named if pile}

    def visible(self) -> dict[str, list[Card | None]]:
        """Every pile as a player sees it."""
        return {
            name: [None if card[0] == "<" else card for card in pile]
            for name, pile in zip(self.variant.piles, self.piles, strict=True)
        }
