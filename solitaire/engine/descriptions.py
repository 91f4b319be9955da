"""A variant's rules in words, written from its fields so that the two cannot disagree."""

from collections.abc import Iterator

from .cards import SUIT_NAMES, SUITS
from .deals import LAST_MICROSOFT_DEAL
from .variant import Builds, Clears, Deals, Fills, Lifts, Stock, Variant

_BUILDS = {
    Builds.IN_SUIT: "in suit",
    Builds.ALTERNATE_COLOURS: "in alternate colours",
    Builds.ANY_SUIT: "in any suit",
}
_LIFTS = {
    Lifts.ONE_CARD: "Only one card moves at a time.",
    Lifts.RUN: "Move a top card, or any run of top cards that is built by that rule.",
    Lifts.RUN_IN_SUIT: "Move a top card, or any run of top cards in one suit.",
    Lifts.GROUP: "Move any face-up card, with all the cards on it, whatever their order.",
}
_FILLS = {
    Fills.KING: "An empty pile takes only a King, with any cards that move with it.",
    Fills.ANYTHING: "An empty pile takes any card or run.",
    Fills.NOTHING: "An empty pile stays empty.",
}
_WHEN = {
    Deals.ANY_TIME: "At any time",
    Deals.WHEN_NO_MOVE_IS_LEFT: "When no move is left",
    Deals.WHEN_NO_PILE_IS_EMPTY: "Whenever no pile is empty",
}


def describe(variant: Variant) -> list[str]:
    """The rules, one point to a paragraph."""
    return [
        _opening(variant),
        _foundations(variant),
        _building(variant),
        _LIFTS[variant.lifts],
        _FILLS[variant.fills],
        *_side_piles(variant),
        *_dealing(variant),
    ]


def _opening(variant: Variant) -> str:
    text = f"Clear all {len(variant.pack)} cards"
    if variant.suits != SUITS:
        text += f" ({' and '.join(SUIT_NAMES[suit] for suit in variant.suits)} only)"
    text += f". The {len(variant.tableau)} tableau piles start with {_list(variant.tableau)} cards"
    if not any(variant.face_down):
        return text + ", all face up."
    return f"{text}, of which {_list(variant.face_down)} lie face down until they are uncovered."


def _foundations(variant: Variant) -> str:
    if variant.clears is not Clears.CARD_BY_CARD:
        anywhere = variant.clears is Clears.RUN_ANYWHERE
        return (
            "No card goes to a foundation alone. Thirteen face-up cards of one suit, King down to "
            f"Ace, leave by themselves {'wherever they lie' if anywhere else 'once on top'}."
        )
    if variant.chosen_base:
        return (
            "The first card that you play to a foundation, any top card, sets the base rank of "
            "them all. They build up in suit, and go on from King to Ace."
        )
    back = "may come back to the tableau" if variant.takes_back else "never comes back"
    return f"Foundations build up in suit from Ace to King. A card that goes there {back}."


def _building(variant: Variant) -> str:
    direction = "up or down" if variant.builds_up_too else "down"
    text = f"Tableau piles build {direction} {_BUILDS[variant.builds]}."
    if variant.wraps:
        text += f" A King may go on an Ace{', and an Ace on a King' * variant.builds_up_too}."
    return text


def _side_piles(variant: Variant) -> Iterator[str]:
    if variant.reserve:
        piles = f" in {len(variant.reserve)} piles" * (len(variant.reserve) > 1)
        yield (
            f"The reserve holds {sum(variant.reserve)} face-up cards{piles}. A top card plays to "
            "the tableau or a foundation, and nothing goes back."
        )
    if variant.cells:
        yield (
            f"Each of the {variant.cells} cells holds one card. The longest run that can move is "
            "one more than the free cells, doubled for each empty pile other than its target."
        )


def _dealing(variant: Variant) -> Iterator[str]:
    when = _WHEN[variant.deals]
    if variant.stock is Stock.ROW:
        yield f"{when}, deal one card from the stock onto each pile, from the left."
    if variant.stock is Stock.WASTE:
        cards = "one card" if variant.draw == 1 else f"{variant.draw} cards"
        yield (
            f"Deal {cards} from the stock onto the waste, whose top card plays. When the stock is "
            "empty, turn the waste over, as often as you like."
        )
    if variant.redeals:
        times = "once" if variant.redeals == 1 else f"{variant.redeals} times"
        yield (
            f"{when}, you may redeal, {times} a game. The piles are gathered from the left, each "
            "from bottom to top, and dealt row by row into the opening shape."
        )
    if variant.microsoft_deals:
        yield f"The seeds ms1 to ms{LAST_MICROSOFT_DEAL} are Microsoft's numbered deals."


def _list(numbers: tuple[int, ...]) -> str:
    *most, last = map(str, numbers)
    return f"{', '.join(most)} and {last}" if most else last
