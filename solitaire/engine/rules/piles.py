"""What the tableau and the cells take, and what the piles beside them give."""

from collections.abc import Iterator
from dataclasses import dataclass

from solitaire.engine.cards import NO_CARD, Card, Pile
from solitaire.engine.notation import Move
from solitaire.engine.position import Position
from solitaire.engine.sentences import N_, Reason, Sentence
from solitaire.engine.variant import Variant

from .base import Gives, Takes
from .building import Building
from .scenes import Scene, card_for, needs_every_card, two_piles
from .spaces import Space


@dataclass(frozen=True)
class TableauPile(Takes):
    building: Building
    space: Space
    limit: int | None = None

    @property
    def like_its_neighbours(self) -> bool:  # type: ignore[override]
        return self.space.like_its_neighbours

    def wanted(self, position: Position, pile: Pile) -> frozenset[Card]:
        if not pile:
            return self.space.wanted(position)
        return NO_CARD if len(pile) == self.limit else self.building.takes.get(pile[-1], NO_CARD)

    def refusal(self, position: Position, move: Move) -> Reason | None:
        card, pile = position[move.source][-move.cards], position[move.target]
        if self.limit and len(pile) + move.cards > self.limit:
            text = N_("A pile holds at most {count} cards")
            if self.limit == 1:
                text = N_("A pile holds only one card")
            return Reason("pile_is_full", text, count=self.limit)
        if card in self.wanted(position, pile):
            return None
        return self.building.why_not(card, pile[-1]) if pile else self.space.why_not(position, card)

    def remarks(self) -> Iterator[Sentence]:
        if self.limit == 1:
            yield Sentence("A pile holds only one card.")
        elif self.limit:
            yield Sentence("A pile holds at most {count} cards.", count=self.limit)


class Cell(Takes):
    def refusal(self, position: Position, move: Move) -> Reason | None:
        if position[move.target] or move.cards > 1:
            return Reason("cell_is_full", "A cell holds one card")
        return None

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        if (count := len(variant.cell_piles)) == 1:
            yield Sentence("One cell holds any one card, which may come back whenever it fits.")
        else:
            text = N_(
                "Each of the {count} cells holds one card, which may come back whenever it fits."
            )
            yield Sentence(text, count=count)

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        (left, _), queen = two_piles(variant), "Q" + variant.suits[-1]
        task = N_("A cell, one of the plain spaces, holds any one card. Move {card} to a cell.")
        yield Scene(
            Sentence("Use a cell"),
            Sentence(task, card=queen),
            Sentence("It can come back whenever it fits. Keep cells free when you can."),
            Move(left, "c1"),
            {left: [queen]},
        )


class Reserve(Gives):
    def statements(self, variant: Variant) -> Iterator[Sentence]:
        holds = [variant.rules[name].holds for name in variant.reserve_piles]
        if holds == [1]:
            yield Sentence("It may be played, and no card may be moved there.")
        elif set(holds) == {1}:
            yield Sentence("Any of them may be played, and no card may be moved there.")
        else:
            yield Sentence("Only a top card may be played, and no card may be moved there.")

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        (_, right), queen = two_piles(variant), "Q" + variant.suits[-1]
        jack = card_for(variant, "J", queen)
        task = N_(
            "{card} lies in the reserve, whose uncovered cards play too. Move it onto {under}."
        )
        moral = N_("Nothing goes back to the reserve.")
        if needs_every_card(variant):
            moral = N_("Nothing goes back to the reserve, and it must be cleared like the rest.")
        yield Scene(
            Sentence("Use the reserve"),
            Sentence(task, card=jack, under=queen),
            Sentence(moral),
            Move("r1", right),
            {"r1": [jack], right: [queen]},
        )


class OpenStock(Gives):
    def remarks(self) -> Iterator[Sentence]:
        yield Sentence("The stock's top card is face up, and plays like the waste's.")


class TakenBack(Gives):
    """A foundation whose top card may return."""

    def refusal(self, position: Position, move: Move) -> Reason | None:
        if move.target[0] != "t":
            return Reason("back_to_tableau", "A card can leave a foundation only for the tableau")
        return super().refusal(position, move)

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence("A card that goes there may come back to the tableau.")


@dataclass(frozen=True)
class Closed(Gives, Takes):
    """A pile that no move takes cards from, or that none puts cards on."""

    reason: Reason
    ever = False

    def refusal(self, position: Position, move: Move) -> Reason:
        return self.reason


STAYS_HOME = Closed(Reason("stays_home", "Cards never come back from a foundation"))
FROM_THE_STOCK = Closed(Reason("stock_is_closed", "Cards leave the stock only by a deal"))
TO_THE_STOCK = Closed(Reason("takes_nothing", "Cards cannot be moved to the stock"))
TO_THE_WASTE = Closed(Reason("takes_nothing", "Cards cannot be moved to the waste"))
TO_THE_RESERVE = Closed(Reason("takes_nothing", "Cards cannot be moved to the reserve"))
