"""What may go on a tableau card."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from solitaire.engine.cards import ACE, ANY_CARD, DECK, KING, NO_CARD, Card, is_red, rank, suit
from solitaire.engine.notation import Move
from solitaire.engine.sentences import N_, Reason, Sentence
from solitaire.engine.variant import Variant

from .base import Rule
from .scenes import Scene, builder, card_for, two_piles


class Building(Rule):
    """This one is for games in which nothing is built."""

    descends = True  # no card ever goes on one of a lower rank
    goes_up = False  # a card goes on the one that is a rank below it
    twins_take_alike = True  # two cards that take the same card take all the same cards

    @cached_property
    def takes(self) -> Mapping[Card, frozenset[Card]]:
        return dict.fromkeys(DECK, NO_CARD)

    def why_not(self, card: Card, under: Card) -> Reason:
        return Reason("no_building", "Cards are not built on each other in this game")


class AnyCard(Building):
    descends = False
    goes_up = True
    trait = N_("any card on any pile")

    @cached_property
    def takes(self) -> Mapping[Card, frozenset[Card]]:
        return dict.fromkeys(DECK, ANY_CARD)

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence("Any card may go on any tableau pile, whatever its rank or suit.")

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        source, (_, right) = builder(variant), two_piles(variant)
        card, under = "9" + variant.suits[0], "Q" + variant.suits[-1]
        yield Scene(
            Sentence("Put a card by"),
            Sentence(
                "Any card goes on any pile. Move {card} onto {under}.", card=card, under=under
            ),
            Sentence("It hides the card beneath, so cover the cards that you will need last."),
            Move(source, right),
            {source: [card], right: [under]},
        )


class Suits(NamedTuple):
    """Which suits go together, and the sentences that say so."""

    match: Callable[[Card, Card], bool]
    trait: str
    down: str
    up_or_down: str
    task: str
    refusal: str = ""
    twins_take_alike: bool = True


IN_SUIT = Suits(
    lambda card, under: suit(card) == suit(under),
    # Translators: a game's traits, such as this one, are listed under its name.
    N_("build in suit"),
    N_("Tableau piles build down in suit: a 9 goes on the 10 of its own suit."),
    N_("Tableau piles build up or down in suit: a 9 goes on the 8 or the 10 of its own suit."),
    N_(
        "A card goes on one a rank higher, of the same suit. Drag {card} onto {under}, or tap one "
        "and then the other."
    ),
    N_("{card} cannot go on {under}: suits must match"),
)
ALTERNATE_COLOURS = Suits(
    lambda card, under: is_red(card) != is_red(under),
    N_("alternate colours"),
    N_("Tableau piles build down in alternate colours: a red 9 goes on a black 10."),
    N_("Tableau piles build up or down in alternate colours: a red 9 goes on a black 8 or 10."),
    N_(
        "A card goes on one a rank higher, of the other colour. Drag {card} onto {under}, or tap "
        "one and then the other."
    ),
    N_("{card} cannot go on {under}: colours must alternate"),
)
SAME_COLOUR = Suits(
    lambda card, under: is_red(card) == is_red(under),
    N_("build in one colour"),
    N_("Tableau piles build down in one colour: a red 9 goes on a red 10."),
    N_("Tableau piles build up or down in one colour: a red 9 goes on a red 8 or 10."),
    N_(
        "A card goes on one a rank higher, of the same colour. Drag {card} onto {under}, or tap "
        "one and then the other."
    ),
    N_("{card} cannot go on {under}: colours must match"),
)
OTHER_SUIT = Suits(
    lambda card, under: suit(card) != suit(under),
    N_("build on another suit"),
    N_("Tableau piles build down: a 9 goes on a 10 of any suit but its own."),
    N_("Tableau piles build up or down: a 9 goes on an 8 or a 10 of any suit but its own."),
    N_(
        "A card goes on one a rank higher, of any suit but its own. Drag {card} onto {under}, or "
        "tap one and then the other."
    ),
    N_("{card} cannot go on {under}: suits must differ"),
    twins_take_alike=False,
)
ANY_SUIT = Suits(
    lambda card, under: True,
    N_("build in any suit"),
    N_("Tableau piles build down in any suit: a 9 goes on any 10."),
    N_("Tableau piles build up or down in any suit: a 9 goes on any 8 or 10."),
    N_(
        "A card goes on one a rank higher, of any suit. Drag {card} onto {under}, or tap one and "
        "then the other."
    ),
)


@dataclass(frozen=True)
class ByRank(Building):
    suits: Suits
    up_too: bool
    wraps: bool  # Kings and Aces are neighbours

    @property
    def descends(self) -> bool:  # type: ignore[override]
        return not (self.up_too or self.wraps)

    @property
    def goes_up(self) -> bool:  # type: ignore[override]
        return self.up_too

    @property
    def twins_take_alike(self) -> bool:  # type: ignore[override]
        return self.suits.twins_take_alike and not self.up_too

    @cached_property
    def takes(self) -> Mapping[Card, frozenset[Card]]:
        return _table(self)

    def fits(self, card: Card, under: Card) -> bool:
        drop = rank(under) - rank(card)
        if self.wraps and abs(drop) == 12:
            drop = -drop // 12
        return (drop == 1 or (self.up_too and drop == -1)) and self.suits.match(card, under)

    def why_not(self, card: Card, under: Card) -> Reason:
        if not self.suits.match(card, under):
            return Reason("wrong_suit", self.suits.refusal, card=card, under=under)
        if (rank(card), rank(under)) == (KING, ACE):
            text = N_("{card} cannot go on {under}: a King does not go on an Ace")
        elif self.up_too:
            text = N_("{card} cannot go on {under}: it must be one rank higher or lower")
        else:
            text = N_("{card} cannot go on {under}: it must be one rank lower")
        return Reason("wrong_rank", text, card=card, under=under)

    @property
    def trait(self) -> str:  # type: ignore[override]
        return N_("build up or down") if self.up_too else self.suits.trait

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence(self.suits.up_or_down if self.up_too else self.suits.down)
        if self.wraps and self.up_too:
            yield Sentence("A King may go on an Ace, and an Ace on a King.")
        elif self.wraps:
            yield Sentence("A King may go on an Ace.")

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        source, (_, right) = builder(variant), two_piles(variant)
        ten, ace = "T" + variant.suits[-1], "A" + variant.suits[-1]
        nine, king = card_for(variant, "9", ten), card_for(variant, "K", ace)
        also_up = N_("A card may also go on one that is a rank lower.")
        yield Scene(
            Sentence("Build down"),
            Sentence(self.suits.task, card=nine, under=ten),
            Sentence(also_up if self.up_too else N_("Building frees the cards beneath.")),
            Move(source, right),
            {source: [nine], right: [ten]},
        )
        if self.wraps:
            task = N_("In this game a King goes on an Ace. Move {card} onto {under}.")
            yield Scene(
                Sentence("Round the corner"),
                Sentence(task, card=king, under=ace),
                Sentence("So an Ace does not end a pile."),
                Move(source, right),
                {source: [king], right: [ace]},
            )


@cache
def _table(rule: ByRank) -> dict[Card, frozenset[Card]]:
    """Made once for all the games that build alike."""
    return {under: frozenset(card for card in DECK if rule.fits(card, under)) for under in DECK}
