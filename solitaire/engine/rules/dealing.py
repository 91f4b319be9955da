"""What `deal` and `redeal` do."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, zip_longest

from solitaire.engine.cards import Card, face_down, face_up
from solitaire.engine.effects import settle
from solitaire.engine.errors import BadLayout
from solitaire.engine.notation import DEAL, REDEAL, Move
from solitaire.engine.position import Position
from solitaire.engine.sentences import N_, Reason, Sentence, Term
from solitaire.engine.variant import Variant

from .base import Dealing
from .opening import DealsTableau
from .scenes import Scene

_TITLE = Term("title of a lesson", "Deal")
_TAP_THE_STOCK = Sentence("Out of moves? Tap the stock, the face-down pack.")


class NeverDealt(Dealing):
    """A stock whose cards only come out by themselves."""

    def no_deal(self, position: Position) -> Reason:
        return Reason("never_dealt", "The stock is not dealt: its cards come when there is room")

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        if "w" in variant.watchers:
            yield Sentence("You never deal: play the card on the waste to see the next one.")
        else:
            yield Sentence("You never deal from the stock yourself.")


@dataclass(frozen=True)
class ToTheWaste(Dealing):
    draw: int
    redeals: int | None

    def next(self, position: Position) -> Move | None:
        if position["s"]:
            return DEAL
        return REDEAL if position["w"] and _has_a_redeal(position) else None

    def no_redeal(self, position: Position) -> Reason:
        if not _has_a_redeal(position):
            return Reason("no_pass_left", "The waste cannot be turned over: this is the last pass")
        if position["s"]:
            return Reason("stock_is_not_empty", "The stock is not empty yet")
        return Reason("waste_is_empty", "The waste is empty")

    def apply(self, position: Position, move: Move) -> Position:
        stock, waste = position["s"], position["w"]
        if move == DEAL:
            drawn = tuple(map(face_up, reversed(stock[-self.draw :])))
            dealt = position.with_piles({"s": stock[: -self.draw], "w": waste + drawn})
        else:
            dealt = _spent(position.with_piles({"s": tuple(map(face_down, waste[::-1])), "w": ()}))
        return settle(dealt, "s")

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence(
            N_("Deal one card from the stock onto the waste, whose top card plays.")
            if self.draw == 1
            else N_("Deal {count} cards from the stock onto the waste, whose top card plays."),
            count=self.draw,
        )
        yield self._passes()

    def _passes(self) -> Sentence:
        if self.redeals is None:
            return Sentence("When the stock is empty, turn the waste over, as often as you like.")
        if self.redeals == 0:
            return Sentence("You go through the stock only once.")
        if self.redeals == 1:
            return Sentence("When the stock is empty, you may turn the waste over, but only once.")
        text = N_(
            "When the stock is empty, turn the waste over. You may go through it {count} times."
        )
        return Sentence(text, count=self.redeals + 1)

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        if variant.rules["s"].gives.ever:
            task = N_("Out of moves? Tap the stock to deal its card. On the waste it still plays.")
        elif self.draw == 1:
            task = N_("Out of moves? Tap the stock to turn up a card, which plays like any other.")
        else:
            task = N_("Out of moves? Tap the stock to turn up {count} cards. The top one plays.")
        yield Scene(_TITLE, Sentence(task, count=self.draw), self._passes(), DEAL, {})


@dataclass(frozen=True)
class OneEach(Dealing):
    """A card goes on each of these piles, while the stock lasts."""

    piles: tuple[str, ...]

    def next(self, position: Position) -> Move | None:
        return DEAL if position["s"] else None

    def apply(self, position: Position, move: Move) -> Position:
        stock = position["s"]
        row = zip(self.piles, reversed(stock), strict=False)
        dealt = {name: (*position[name], face_up(card)) for name, card in row}
        return settle(position.with_piles(dealt | {"s": stock[: -len(dealt)]}), *dealt)

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence(_ONE_EACH[self.piles[0][0]])

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        yield Scene(_TITLE, _TAP_THE_STOCK, next(self.statements(variant)), DEAL, {})


_ONE_EACH = {
    "t": N_("A deal puts one card from the stock on each tableau pile, from the left."),
    "r": N_("A deal puts one card from the stock on each reserve pile, from the left."),
    "f": N_("A deal puts the stock's next card on the foundation, whatever its rank."),
}


class ClosesUp(Dealing):
    """A grid's cards slide towards its first place, and the stock fills the places at its end."""

    def next(self, position: Position) -> Move | None:
        taken = [bool(pile) for pile in position.tableau]
        moves_a_card = not all(taken[: sum(taken)])
        return DEAL if moves_a_card or (position["s"] and not all(taken)) else None

    def no_deal(self, position: Position) -> Reason:
        return Reason("nothing_to_close", "There is no gap to close up: remove some cards first")

    def apply(self, position: Position, move: Move) -> Position:
        names, stock = position.variant.tableau_piles, list(position["s"])
        piles = [pile for pile in position.tableau if pile]
        while stock and len(piles) < len(names):
            piles.append((face_up(stock.pop()),))
        closed = {name: pile or () for name, pile in zip_longest(names, piles)}
        return settle(position.with_piles(closed | {"s": tuple(stock)}))

    def moves_cards_on(self, position: Position) -> bool:
        return True

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence(
            "A deal closes up the gaps. The cards slide left and up, keeping their order, and the "
            "stock fills the places at the end."
        )

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        gaps: dict[str, list[Card]] = {name: [] for name in variant.tableau_piles[1:3]}
        moral = Sentence("The cards slid up to close the gaps, so they have new neighbours.")
        yield Scene(Term("title of a lesson", "Close up"), _TAP_THE_STOCK, moral, DEAL, gaps)


@dataclass(frozen=True)
class Gathering(Dealing):
    """The tableau is picked up and laid out again, unshuffled."""

    tableau: DealsTableau
    redeals: int | None

    def next(self, position: Position) -> Move | None:
        return REDEAL if _has_a_redeal(position) else None

    def apply(self, position: Position, move: Move) -> Position:
        names = position.variant.tableau_piles
        piles = dict(zip(names, map(tuple, self.laid_out(position)), strict=True))
        return settle(_spent(position.with_piles(piles)))

    def laid_out(self, position: Position) -> list[list[Card]]:
        raise NotImplementedError

    def is_idle(self, position: Position) -> bool:
        return tuple(map(tuple, self.laid_out(position))) == position.tableau

    def check_layout(self, position: Position) -> None:
        count, room = sum(map(len, position.tableau)), sum(self.tableau.sizes)
        if count > room:
            raise BadLayout.saying(
                "The tableau has {count} cards, but a redeal has room for only {room}",
                count=count,
                room=room,
            )

    def moves_cards_on(self, position: Position) -> bool:
        return _has_a_redeal(position)

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        if self.redeals is None:
            yield Sentence("You may redeal as often as you like.")
        elif self.redeals == 1:
            yield Sentence("You may redeal once a game.")
        elif self.redeals == 2:
            yield Sentence("You may redeal twice a game.")
        else:
            yield Sentence("You may redeal {count} times a game.", count=self.redeals)

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        task = N_("Out of moves? Tap the round arrow. The piles are dealt again, unshuffled.")
        yield Scene(
            Term("title of a lesson", "Redeal"),
            Sentence(task),
            next(self.statements(variant)),
            REDEAL,
            {},
        )


class GatheringByRows(Gathering):
    def laid_out(self, position: Position) -> list[list[Card]]:
        return self.tableau.rows([face_up(card) for pile in position.tableau for card in pile])

    def is_idle(self, position: Position) -> bool:
        return self.redeals is None and super().is_idle(position)  # in Usk, it is still a move

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield from super().statements(variant)
        yield Sentence(
            "The piles are gathered from the left, each from bottom to top, and dealt row by row "
            "into the opening shape."
        )


class GatheringByPiles(Gathering):
    def laid_out(self, position: Position) -> list[list[Card]]:
        cards = (face_up(card) for pile in position.tableau for card in reversed(pile))
        return [list(islice(cards, size))[::-1] for size in self.tableau.sizes]

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield from super().statements(variant)
        yield Sentence(
            "The piles are gathered from the left, each from top to bottom, and laid out again in "
            "piles of their first size, without a shuffle. So those before your first change come "
            "back as they were."
        )


def _has_a_redeal(position: Position) -> bool:
    return position.redeals_left > 0 or position.variant.dealing.redeals is None


def _spent(position: Position) -> Position:
    """With one redeal fewer, if they are counted."""
    return replace(position, redeals_left=max(position.redeals_left - 1, 0))
