"""What may be picked up from a tableau pile."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from solitaire.engine.cards import Card, Pile, count_face_down, suit
from solitaire.engine.notation import Move
from solitaire.engine.position import Position
from solitaire.engine.sentences import N_, Reason, Sentence
from solitaire.engine.variant import Variant

from .base import Gives
from .building import Building
from .scenes import Scene, card_for, two_piles


class Lifting(Gives):
    between_piles = True  # cards may move from one tableau pile to another


class NoLifting(Lifting):
    between_piles = False

    def refusal(self, position: Position, move: Move) -> Reason | None:
        if move.target[0] == "t":
            return Reason("stays_in_pile", "Cards never move from one tableau pile to another")
        return super().refusal(position, move)

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        if any(variant.takes.values()):  # elsewhere, nobody would think of trying
            yield Sentence("A card on the tableau never moves to another of its piles.")


class OneCard(Lifting):
    trait = N_("one card at a time")

    def too_many(self, move: Move, card: Card) -> Reason:
        return Reason("one_card_only", "Only one card moves at a time")

    def remarks(self) -> Iterator[Sentence]:
        yield Sentence("Only one card moves at a time.")


class Group(Lifting):
    trait = N_("move any group")

    def most(self, pile: Pile) -> int:
        return len(pile) - count_face_down(pile)

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence("Move any face-up card, with all the cards on it, whatever their order.")

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        seven, eight = _seven_and_eight(variant)
        task = N_("Any face-up card moves, with all that lies on it. Move {card} onto {under}.")
        yield _onto_the_eight(
            variant,
            Sentence("Move a group"),
            Sentence(task, card=seven, under=eight),
            Sentence("Their order does not matter. Only the card that you take has to fit."),
            [seven, "Q" + variant.suits[0], "3" + variant.suits[-1]],
        )


@dataclass(frozen=True)
class Run(Lifting):
    building: Building
    trait = N_("move runs")

    def most(self, pile: Pile) -> int:
        takes = self.building.takes
        for count in range(1, len(pile)):
            if pile[-count] not in takes.get(pile[-count - 1], ()):  # a face-down card takes none
                return count
        return len(pile)

    def too_many(self, move: Move, card: Card) -> Reason:
        return Reason("not_a_run", "{card} and the cards on it are not a proper run", card=card)

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence("Move a top card, or a run: several top cards that are built in that way.")

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        yield _run_scene(variant, Sentence("You may also take just the end of a run."))


class RunInSuit(Run):
    trait = N_("move runs in suit")

    def most(self, pile: Pile) -> int:
        takes = self.building.takes
        for count in range(1, len(pile)):
            card, under = pile[-count], pile[-count - 1]
            if card[1] != under[1] or card not in takes.get(under, ()):
                return count
        return len(pile)

    def too_many(self, move: Move, card: Card) -> Reason:
        text = N_("{card} and the cards on it are not a run in one suit")
        return Reason("not_a_run_in_suit", text, card=card)

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        if not self.building.goes_up:
            yield Sentence("Move a top card, or several that run down in one suit.")
        else:
            yield Sentence("Move a top card, or several of one suit that are built in that way.")

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        seven, eight = _seven_and_eight(variant)
        task = N_("Cards in order and in one suit move together. Move {card} onto {under}.")
        yield _onto_the_eight(
            variant,
            Sentence("Move a run"),
            Sentence(task, card=seven, under=eight),
            Sentence("Only runs in one suit move, so keep suits together when you can."),
            [rank + suit(seven) for rank in "765"],
        )


class CardOrPile(Run):
    trait = N_("move whole piles")

    def most(self, pile: Pile) -> int:
        return len(pile) if super().most(pile) == len(pile) else 1

    def refusal(self, position: Position, move: Move) -> Reason | None:
        if 1 < move.cards < len(position[move.source]):
            return Reason("card_or_pile", "Move the top card or the whole pile, not a part of it")
        return super().refusal(position, move)

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence(
            "Move a top card, or a whole pile if it is one run, but never a part of one."
        )

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        moral = Sentence("The top card may move alone, or the whole pile, but not a part of it.")
        yield _run_scene(variant, moral)._replace(bare=True)


@dataclass(frozen=True)
class Supermoves(Run):
    """A run moves in one go, if the cells and spaces would let it move lift by lift."""

    by_suit: bool  # a lift is a stretch of one suit, and not one card
    spaces_count: bool

    def refusal(self, position: Position, move: Move) -> Reason | None:
        if (reason := super().refusal(position, move)) or move.cards == 1:
            return reason
        if move.target[0] != "t":
            return None  # which refuses more than one card itself
        run, room = position[move.source][-move.cards :], self._room(position, move.target)
        lifts = 1 + sum(not self.by_suit or suit(a) != suit(b) for a, b in pairwise(run))
        if lifts <= room or not self._fits(position, move, run[0]):
            return None  # a run that does not fit is refused for that
        if self.by_suit:
            text = N_(
                "That run changes suit too often: there is room for {room} of its {count} parts"
            )
        else:
            text = N_("The free cells and empty piles can carry only {room} of those {count} cards")
        return Reason("no_room", text, room=room, count=lifts)

    def _room(self, position: Position, target: str) -> int:
        variant = position.variant
        cells = [position[name] for name in variant.cell_piles].count(())
        spaces = position.tableau.count(()) - (not position[target])
        return (cells + 1) << (spaces if self.spaces_count else 0)

    def _fits(self, position: Position, move: Move, card: Card) -> bool:
        takes = position.variant.rules[move.target].takes
        return card in takes.wanted(position, position[move.target])

    @property
    def trait(self) -> str:  # type: ignore[override]
        return N_("move runs in suit") if self.by_suit else N_("one card at a time")

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        if self.by_suit:
            yield from RunInSuit(self.building).statements(variant)
            yield Sentence(
                "A run of mixed suits moves in one go if there is room to move it suit by suit."
            )
        else:
            yield Sentence(
                "Cards move one at a time, but a run moves in one go if there is room to move it "
                "card by card."
            )
        if variant.cell_piles and self.by_suit:
            yield Sentence("So a run may change suit once for each empty cell.")
            if self.spaces_count:
                yield Sentence(
                    "Each empty pile doubles its number of parts, unless the run is going there."
                )
        elif variant.cell_piles and self.spaces_count:
            yield Sentence(
                "So a run may have one card more than there are empty cells, and each empty pile "
                "doubles that, unless the run is going there."
            )
        elif variant.cell_piles:
            yield Sentence("So a run may have one card more than there are empty cells.")
        elif self.spaces_count:
            yield Sentence(
                "One empty pile makes room for two such steps, and each further one doubles that. "
                "The pile that the run goes to does not count."
            )
        else:
            yield Sentence(
                "But with no cells, and no empty pile that takes any card, there never is."
            )

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        if self.by_suit:
            yield from RunInSuit(self.building).scenes(variant)
        elif cells := len(variant.cell_piles):
            moral = Sentence("The more cells are free, the longer the run that can move.")
            yield _run_scene(variant, moral, min(cells + 1, 3))
        else:
            moral = Sentence("That took an empty pile. Without one, only one card moves.")
            scene = _run_scene(variant, moral, 2)
            yield scene._replace(cards={variant.tableau_piles[-1]: [], **scene.cards})


@dataclass(frozen=True)
class Covered(Gives):
    """In an overlapping layout, a card plays only once the piles that lie on it are empty."""

    by: tuple[str, ...]
    free: Gives

    def refusal(self, position: Position, move: Move) -> Reason | None:
        if position[move.source] and any(map(position.__getitem__, self.by)):
            return Reason("covered", "A card plays only once no other lies on it")
        return self.free.refusal(position, move)

    def remarks(self) -> Iterator[Sentence]:
        yield Sentence("A card is free to play once no other lies on it.")


def _seven_and_eight(variant: Variant) -> tuple[Card, Card]:
    eight = "8" + variant.suits[-1]
    return card_for(variant, "7", eight), eight


def _run_scene(variant: Variant, moral: Sentence, length: int = 3) -> Scene:
    seven, eight = _seven_and_eight(variant)
    six = card_for(variant, "6", seven)
    task = N_("Cards that are built in order move together. Move {card} onto {under}.")
    cards = [seven, six, card_for(variant, "5", six)][:length]
    return _onto_the_eight(
        variant, Sentence("Move a run"), Sentence(task, card=seven, under=eight), moral, cards
    )


def _onto_the_eight(
    variant: Variant, title: Sentence, task: Sentence, moral: Sentence, cards: list[Card]
) -> Scene:
    left, right = two_piles(variant)
    piles = {left: cards, right: [_seven_and_eight(variant)[1]]}
    return Scene(title, task, moral, Move(left, right, len(cards)), piles)
