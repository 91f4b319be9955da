"""What a lesson teaches: for each rule, the few cards that show it, and what is said."""

from collections.abc import Iterator
from typing import NamedTuple

from solitaire.engine import DEAL, REDEAL, Builds, Clears, Deals, Fills, Lifts, Move, Stock, Variant
from solitaire.engine.cards import Card, suit, whole_suit
from solitaire.engine.notation import FOUNDATION

LEFT, MIDDLE, RIGHT = "t1", "t2", "t3"
FEWEST_PILES = 3


class Scene(NamedTuple):
    title: str
    task: str
    moral: str  # said once the move is made
    move: Move
    cards: dict[str, list[Card]]  # on top of these piles; a pile with none is left empty
    bare: bool = False  # whether the cards that move are all of their pile


_BUILDS = {
    Builds.IN_SUIT: "of the same suit",
    Builds.ALTERNATE_COLOURS: "of the other colour",
    Builds.ANY_SUIT: "of any suit",
}
_WHEN = {
    Deals.ANY_TIME: "You may do so at any time.",
    Deals.WHEN_NO_MOVE_IS_LEFT: "You may do so only when no move is left.",
    Deals.WHEN_NO_PILE_IS_EMPTY: "You may do so whenever no pile is empty.",
}


def aim(variant: Variant) -> str:
    if variant.clears is Clears.CARD_BY_CARD:
        return "The aim: get every card onto the foundations."
    return "The aim: build whole suits, King down to Ace."


def scenes(variant: Variant) -> list[Scene]:
    if len(variant.tableau) < FEWEST_PILES:
        return []
    topics = (_building, _lifting, _clearing, _filling, _side_piles, _dealing)
    return [scene for topic in topics for scene in topic(variant)]


def _building(variant: Variant) -> Iterator[Scene]:
    ten = "T" + variant.suits[-1]
    nine = _card_for(variant, "9", ten)
    morals = {
        "A face-down card turns up once it is uncovered.": any(variant.face_down),
        "Only one card moves at a time.": variant.lifts is Lifts.ONE_CARD,
        "Building frees the cards beneath.": not any(variant.face_down),
        "A card may also go on one that is a rank lower.": variant.builds_up_too,
    }
    yield Scene(
        "Build down",
        f"A card goes on one a rank higher, {_BUILDS[variant.builds]}. "
        f"Drag {nine} onto {ten}, or tap one and then the other.",
        " ".join(moral for moral, holds in morals.items() if holds),
        Move(LEFT, RIGHT),
        {LEFT: [nine], RIGHT: [ten]},
    )
    if variant.wraps:
        ace = "A" + variant.suits[-1]
        king = _card_for(variant, "K", ace)
        yield Scene(
            "Round the corner",
            f"In this game a King goes on an Ace. Move {king} onto {ace}.",
            "So an Ace does not end a pile.",
            Move(LEFT, RIGHT),
            {LEFT: [king], RIGHT: [ace]},
        )


def _lifting(variant: Variant) -> Iterator[Scene]:
    eight = "8" + variant.suits[-1]
    seven = _card_for(variant, "7", eight)
    match variant.lifts:
        case Lifts.ONE_CARD:
            return
        case Lifts.GROUP:
            cards = [seven, "Q" + variant.suits[0], "3" + variant.suits[-1]]
            title, rule = "Move a group", "Any face-up card moves, with all that lies on it."
            moral = "Their order does not matter. Only the card that you take has to fit."
        case Lifts.RUN_IN_SUIT:
            cards = [seven, "6" + suit(seven), "5" + suit(seven)]
            title, rule = "Move a run", "Cards in order and in one suit move together."
            moral = "Only runs in one suit move, so keep suits together when you can."
        case Lifts.RUN:
            six = _card_for(variant, "6", seven)
            cards = [seven, six, _card_for(variant, "5", six)][: (variant.cells or 2) + 1]
            title, rule = "Move a run", "Cards that are built in order move together."
            moral = "You may also take just the end of a run."
            if variant.cells:
                moral = "The more cells and piles are empty, the longer the run that can move."
    task = f"{rule} Move {seven} onto {eight}."
    yield Scene(title, task, moral, Move(LEFT, RIGHT, len(cards)), {LEFT: cards, RIGHT: [eight]})


def _clearing(variant: Variant) -> Iterator[Scene]:
    chosen = variant.suits[-1]
    if variant.clears is not Clears.CARD_BY_CARD:
        *run, ace = reversed(whole_suit(chosen))
        anywhere = ", even with other cards on it" * (variant.clears is Clears.RUN_ANYWHERE)
        yield Scene(
            "Clear a suit",
            f"Build a whole suit from King down to Ace. Move {ace} onto {run[-1]}.",
            f"A whole suit leaves by itself{anywhere}. Clear all {4 * variant.decks} to win.",
            Move(LEFT, RIGHT),
            {LEFT: [ace], RIGHT: run},
        )
    elif variant.chosen_base:
        yield Scene(
            "Choose the base",
            "The first card that you put on a foundation sets where they all start. "
            f"Move 7{chosen} to a foundation, a space marked with a suit.",
            "Now each suit goes up from its 7, past King and Ace, to its 6. "
            "Get every card there to win.",
            Move(LEFT, FOUNDATION),
            {LEFT: ["7" + chosen]},
        )
    else:
        yield Scene(
            "Start a foundation",
            f"Aces start the foundations, the spaces marked with a suit. Move A{chosen} there, "
            "or tap it twice.",
            f"Next comes 2{chosen}, and so on up to the King. Get every card there to win.",
            Move(LEFT, FOUNDATION),
            {LEFT: ["A" + chosen]},
        )


def _filling(variant: Variant) -> Iterator[Scene]:
    if variant.fills is Fills.NOTHING:
        five = "5" + variant.suits[0]
        four = _card_for(variant, "4", five)
        yield Scene(
            "Empty a pile",
            f"{four} is the last card of its pile. Move it onto {five}.",
            "An empty pile stays empty: nothing may go there again.",
            Move(LEFT, RIGHT),
            {LEFT: [four], RIGHT: [five]},
            bare=True,
        )
        return
    kings = variant.fills is Fills.KING
    card = ("K" if kings else "J") + variant.suits[0]
    yield Scene(
        "Fill a space",
        f"An empty pile takes {'only a King' if kings else 'any card'}. Move {card} there.",
        "Empty piles give you room to work, so try to make them.",
        Move(LEFT, MIDDLE),
        {LEFT: [card], MIDDLE: []},
    )


def _side_piles(variant: Variant) -> Iterator[Scene]:
    queen = "Q" + variant.suits[-1]
    if variant.reserve:
        jack = _card_for(variant, "J", queen)
        yield Scene(
            "Use the reserve",
            f"{jack} lies in the reserve, whose uncovered cards play too. Move it onto {queen}.",
            "Nothing goes back to the reserve, and it must be cleared like the rest.",
            Move("r1", RIGHT),
            {"r1": [jack], RIGHT: [queen]},
        )
    if variant.cells:
        yield Scene(
            "Use a cell",
            f"A cell, one of the plain spaces, holds any one card. Move {queen} to a cell.",
            "It can come back whenever it fits. Keep cells free when you can.",
            Move(LEFT, "c1"),
            {LEFT: [queen]},
        )


def _dealing(variant: Variant) -> Iterator[Scene]:
    when = _WHEN[variant.deals]
    if variant.stock is Stock.ROW:
        task = "Out of moves? Tap the stock, the face-down pack."
        yield Scene("Deal", task, f"That deals a card onto each pile. {when}", DEAL, {})
    if variant.stock is Stock.WASTE:
        cards = "a card" if variant.draw == 1 else f"{variant.draw} cards"
        yield Scene(
            "Deal",
            f"Out of moves? Tap the stock, the face-down pack, to turn up {cards}.",
            "The top one plays like any other. When the stock runs out, tap it to go round again.",
            DEAL,
            {},
        )
    if variant.redeals:
        times = "once" if variant.redeals == 1 else f"{variant.redeals} times"
        yield Scene(
            "Redeal",
            "Out of moves? Tap the round arrow to redeal.",
            f"The piles are gathered and dealt again, unshuffled, {times} a game. {when}",
            REDEAL,
            {},
        )


def _card_for(variant: Variant, rank: str, under: Card) -> Card:
    """A card of this rank that goes on that one: of another suit, if the rules allow it."""
    fitting = (rank + suit for suit in variant.suits if rank + suit in variant.takes[under])
    return min(fitting, key=lambda card: suit(card) == suit(under))
