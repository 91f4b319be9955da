"""The kinds of rule, and what the engine asks of each kind."""

from collections.abc import Iterable, Iterator

from solitaire.engine.cards import ACE, NO_CARD, Card, Pile, count_face_down
from solitaire.engine.notation import Move
from solitaire.engine.position import Position
from solitaire.engine.sentences import N_, Reason, Sentence
from solitaire.engine.variant import Variant

from .scenes import Scene


class Rule:
    trait = ""  # the rule in two or three words, if it helps to tell one game from another

    def statements(self, variant: Variant) -> Iterable[Sentence]:
        """What the rules page says of it."""
        return self.remarks()

    def scenes(self, variant: Variant) -> Iterable[Scene]:
        """The moves by which a lesson shows it."""
        return ()

    def remarks(self) -> Iterable[Sentence]:
        """What a lesson says after its first move, of a rule that needs no scene."""
        return ()


class Gives(Rule):
    """What may be taken from a pile. Unless a rule says more, that is its top card."""

    ever = True

    def most(self, pile: Pile) -> int:
        """How many cards of a pile that is not empty could move together."""
        return 1

    def refusal(self, position: Position, move: Move) -> Reason | None:
        pile, count = position[move.source], move.cards
        if not pile:
            # Translators: {pile} is a pile's code, such as t3, which pages show as “pile 3”.
            # {card}, {under} and {other} are shown as 9♥, and {game} is a game's name. In every
            # refusal and lesson, none of them is inflected.
            return Reason("empty", "{pile} is empty", pile=move.source)
        if count == 1 or count <= self.most(pile):
            return None
        if count > len(pile):
            text = N_("{pile} does not hold {count} cards")
            return Reason("too_few_cards", text, pile=move.source, count=count)
        if count > len(pile) - count_face_down(pile):
            return Reason("face_down", "Only face-up cards move")
        return self.too_many(move, pile[-count])

    def too_many(self, move: Move, card: Card) -> Reason:
        """Why this face-up card cannot move with those on it."""
        return Reason("top_card_only", "Only the top card of {pile} plays", pile=move.source)


class Takes(Rule):
    """What may be put on a pile. It is asked only about cards that their own pile gives."""

    like_its_neighbours = True  # when empty, it is as good as any empty pile of its kind

    def wanted(self, position: Position, pile: Pile) -> frozenset[Card]:
        """The cards that could go on a tableau pile, alone or at the head of others."""
        return NO_CARD

    def refusal(self, position: Position, move: Move) -> Reason | None:
        raise NotImplementedError


class Clearing(Takes):
    """How cards go home: what the foundations take between them."""

    named = False  # a move must say which foundation it means
    one_tap = False  # a card's only move is home, so choosing the card is enough

    def proposals(self, position: Position) -> Iterator[Move]:
        """The few moves home that are worth checking."""
        return iter(())

    def pair_refusal(self, position: Position, move: Move) -> Reason | None:
        return Reason("no_pairs", "{game} is not played in pairs", game=position.variant.local_name)

    def foundation_for(self, position: Position, move: Move) -> str:
        """Where the cards of a legal move land."""
        return "f1"

    def starts(self, foundation: str, card: Card) -> bool:
        """Whether this card may be the first of that foundation."""
        return True

    def suit_of(self, foundation: str) -> str | None:
        """The suit that a foundation is kept for, if it is kept for one."""
        return None

    def base_rank(self, position: Position) -> int | None:
        return ACE

    def cleared(self, position: Position) -> int:
        return sum(map(len, position.foundations))

    def check_foundations(self, position: Position) -> None:
        """Raise BadLayout if no play could have left the foundations so."""

    def aim(self) -> Sentence:
        """What a player is after, in a few words."""
        return Sentence("The aim: get every card onto the foundations.")


class Goal(Rule):
    def is_reached(self, position: Position) -> bool:
        raise NotImplementedError

    def to_clear(self, variant: Variant) -> int | None:
        """How many cards a win has cleared, unless that differs from one win to the next."""
        return None

    def aim(self) -> Sentence | None:
        """The goal in a few words, unless the way of clearing says it better."""
        return None


class Effect(Rule):
    """What happens to a pile by itself."""

    watches = False  # it can follow from a change to another pile

    def after(self, position: Position, name: str) -> Position | None:
        """The position once it has happened, or None if it does not apply."""
        raise NotImplementedError


class Dealing(Rule):
    """What `deal` and `redeal` do. This one is for games that have neither."""

    redeals: int | None = 0  # None if there is no limit

    def next(self, position: Position) -> Move | None:
        """Whichever of the two is left."""
        return None

    def refusal(self, position: Position, move: Move) -> Reason | None:
        if move == self.next(position):
            return None
        return self.no_deal(position) if move.source == "deal" else self.no_redeal(position)

    def no_deal(self, position: Position) -> Reason:
        if "s" in position.variant.piles:
            return Reason("stock_is_empty", "The stock is empty")
        return Reason(
            "no_stock", "{game} has no stock to deal from", game=position.variant.local_name
        )

    def no_redeal(self, position: Position) -> Reason:
        if self.redeals == 0:
            return Reason("no_redeal", "{game} has no redeal", game=position.variant.local_name)
        return Reason("no_redeal_left", "No redeal is left")

    def apply(self, position: Position, move: Move) -> Position:
        raise NotImplementedError

    def check_layout(self, position: Position) -> None:
        """Raise BadLayout if these cards could not be dealt with."""

    def is_idle(self, position: Position) -> bool:
        """Whether the deal that is left would do nothing, and so keeps no game alive."""
        return False

    def moves_cards_on(self, position: Position) -> bool:
        """Whether where a card lies now decides where a later deal puts the others."""
        return False


class Timing(Rule):
    """When a deal that is left may be made. This one allows it at any time."""

    def refusal(self, position: Position, move: Move) -> Reason | None:
        return None


class OpeningStep(Rule):
    def deal(self, variant: Variant, pack: list[Card], piles: dict[str, list[Card]]) -> None:
        """Move cards from the front of the pack to the piles, or between piles."""
        raise NotImplementedError


def top_cards(position: Position) -> Iterator[tuple[str, Card]]:
    """The face-up top cards that might go home, each with its pile."""
    piles = position.piles
    for name, place, _ in position.variant.sources:
        if (pile := piles[place]) and name[0] != "f" and pile[-1][0] != "<":
            yield name, pile[-1]
