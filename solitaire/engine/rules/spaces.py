"""What an empty tableau pile takes."""

from collections.abc import Iterator
from dataclasses import dataclass

from solitaire.engine.cards import ANY_CARD, KING, NO_CARD, OF_RANK, RANK_NAMES, RANKS, Card, rank
from solitaire.engine.notation import Move
from solitaire.engine.position import Position
from solitaire.engine.sentences import N_, Reason, Sentence
from solitaire.engine.variant import Variant

from .automatic import Refills
from .base import Rule
from .scenes import Scene, builder, card_for, two_piles


class Space(Rule):
    """This one stays empty."""

    like_its_neighbours = True

    def wanted(self, position: Position) -> frozenset[Card]:
        return NO_CARD

    def why_not(self, position: Position, card: Card) -> Reason:
        text = N_("{card} cannot fill an empty pile: it stays empty")
        return Reason("space_stays_empty", text, card=card)

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        if any(variant.takes.values()):  # elsewhere, nobody would think of trying
            yield Sentence("No card may be moved to an empty pile.")

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        if _is_refilled(variant):
            return
        (left, right), five = two_piles(variant), "5" + variant.suits[0]
        four = card_for(variant, "4", five)
        task = N_("{card} is the last card of its pile. Move it onto {under}.")
        yield Scene(
            Sentence("Empty a pile"),
            Sentence(task, card=four, under=five),
            Sentence("An empty pile stays empty: you may move nothing there."),
            Move(left, right),
            {left: [four], right: [five]},
            bare=True,
        )


class AnySpace(Space):
    def wanted(self, position: Position) -> frozenset[Card]:
        return ANY_CARD

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        if _is_refilled(variant):
            yield Sentence("When nothing is left to fill it, any card may be moved there.")
        else:
            yield Sentence("An empty pile takes any card that can be moved.")

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        yield _filling(variant, "J", N_("An empty pile takes any card. Move {card} there."))


class KingsSpace(Space):
    def wanted(self, position: Position) -> frozenset[Card]:
        return OF_RANK[KING]

    def why_not(self, position: Position, card: Card) -> Reason:
        text = N_("{card} cannot fill an empty pile: only a King can")
        return Reason("space_needs_king", text, card=card)

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence("An empty pile takes only a King, with any cards that move with it.")

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        yield _filling(variant, "K", N_("An empty pile takes only a King. Move {card} there."))


class LastRankSpace(Space):
    """It takes the rank that foundations end on."""

    def wanted(self, position: Position) -> frozenset[Card]:
        base = position.base_rank
        return NO_CARD if base is None else OF_RANK[base - 1]

    def why_not(self, position: Position, card: Card) -> Reason:
        if (base := position.base_rank) is None:
            return Reason("no_base_yet", "No card can fill an empty pile until one has gone home")
        text = N_("{card} cannot fill an empty pile: it waits for the {rank} of any suit")
        return Reason("space_needs_last_rank", text, card=card, rank=RANK_NAMES[base - 1])

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence(
            "An empty pile takes only the rank just below the foundations' base, with any cards "
            "that move with it."
        )

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        if (base := Position.of(variant, {}).base_rank) is not None:
            task = N_(
                "An empty pile takes only the rank below the foundations' first. Move {card} there."
            )
            yield _filling(variant, RANKS[base - 1], task)
            return
        task = N_(
            "The foundations start from 7, so an empty pile takes only a 6. Move {card} there."
        )
        scene = _filling(variant, "6", task)
        yield scene._replace(cards=scene.cards | {"f4": ["7S"]})


@dataclass(frozen=True)
class Gap(Space):
    """A place in a row that is being put in order. It continues its left neighbour's suit."""

    left: str | None
    like_its_neighbours = False

    def wanted(self, position: Position) -> frozenset[Card]:
        if self.left is None:
            return OF_RANK[1]
        return frozenset(
            RANKS[rank(card) + 1] + card[1] for card in position[self.left] if rank(card) < KING
        )

    def why_not(self, position: Position, card: Card) -> Reason:
        if self.left is None:
            return Reason("row_needs_two", "{card} cannot start a row: only a 2 can", card=card)
        for wanted in self.wanted(position):
            text = N_("{card} cannot fill that gap: only {wanted} can")
            return Reason("gap_needs_next", text, card=card, wanted=wanted)
        return Reason("gap_is_blocked", "A gap after a King or after another gap takes nothing")

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence(
            "A gap takes the card that follows its left neighbour in suit, and a gap at the left "
            "end of a row takes any 2. A gap after a King or after another gap takes nothing."
        )

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        yield Scene(
            Sentence("Fill a gap"),
            Sentence(
                "A gap takes the next card of the suit on its left. Tap {card}, or the gap after "
                "{other}.",
                card="6H",
                other="5H",
            ),
            Sentence("That leaves a new gap. One after a King takes nothing, so avoid those."),
            Move("t18", "t4"),
            {"t3": ["5H"], "t4": [], "t18": ["6H"]},
        )
        yield Scene(
            Sentence("Start a row"),
            Sentence("A gap at the left end of a row takes any 2. Tap {card}.", card="2S"),
            Sentence("Build each row from its 2 to its King, in one suit, to win."),
            Move("t18", "t1"),
            {"t1": [], "t18": ["2S"]},
        )


def _is_refilled(variant: Variant) -> bool:
    return any(isinstance(effect, Refills) for effect in variant.rules["t1"].afterwards)


def _filling(variant: Variant, rank: str, task: str) -> Scene:
    source, (_, right), card = builder(variant), two_piles(variant), rank + variant.suits[0]
    return Scene(
        Sentence("Fill a space"),
        Sentence(task, card=card),
        Sentence("Empty piles give you room to work, so try to make them."),
        Move(source, right),
        {source: [card], right: []},
    )
