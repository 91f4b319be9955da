"""Why a move is illegal, in a player's words. No reason depends on a face-down card."""

from .cards import ACE, KING, RANK_NAMES, Card, count_face_down, rank
from .errors import IllegalMove
from .legal import (
    card_moves,
    fills_empty_pile,
    foundation_for,
    is_shuttle,
    liftable,
    next_deal,
    room,
)
from .notation import COMMANDS, DEAL, FOUNDATION, Move
from .position import Position
from .variant import Builds, Clears, Deals, Fills, Lifts, Stock, Variant


def check(position: Position, move: Move) -> None:
    """Raise IllegalMove unless the rules allow this move."""
    if move in COMMANDS:
        raise IllegalMove(f"{move} is a command of a live game, not a move")
    if position.won:
        raise IllegalMove("The game is already won")
    if not move.target:
        _check_deal(position, move)
    elif reason := (
        _wrong_piles(position.variant, move)
        or _cannot_lift(position, move)
        or _cannot_place(position, move)
    ):
        raise IllegalMove(reason)


def _check_deal(position: Position, move: Move) -> None:
    variant = position.variant
    if move != next_deal(position):
        raise IllegalMove(_nothing_to_deal(position, move))
    if variant.deals is Deals.WHEN_NO_PILE_IS_EMPTY and not all(position.tableau):
        raise IllegalMove(f"You cannot {move} while a pile is empty")
    if variant.deals is Deals.WHEN_NO_MOVE_IS_LEFT:
        for other in card_moves(position):
            if not is_shuttle(position, other):
                card = position[other.source][-other.cards]
                raise IllegalMove(
                    f"You may {move} only when no move is left: {card} can still move ({other})",
                    open_move=str(other),
                )


def _nothing_to_deal(position: Position, move: Move) -> str:
    variant = position.variant
    if move == DEAL:
        has_stock = variant.stock is not Stock.NONE
        return "The stock is empty" if has_stock else f"{variant.name} has no stock to deal from"
    if variant.stock is Stock.WASTE:
        return "The stock is not empty yet" if position["s"] else "The waste is empty"
    return "No redeal is left" if variant.redeals else f"{variant.name} has no redeal"


def _wrong_piles(variant: Variant, move: Move) -> str | None:
    for name in (move.source, move.target):
        if name != FOUNDATION and name not in variant.piles:
            return f"{variant.name} has no pile {name}"
    if move.source == move.target:
        return "Cards must move to another pile"
    if move.source == "s":
        return "Cards leave the stock only by a deal"
    if move.source[0] == "f" and not variant.takes_back:
        return "Cards never come back from a foundation"
    if move.source[0] == "f" and move.target[0] != "t":
        return "A card can leave a foundation only for the tableau"
    if closed := {"r": "reserve", "s": "stock", "w": "waste"}.get(move.target[0]):
        return f"Cards cannot be moved to the {closed}"
    return None


def _cannot_lift(position: Position, move: Move) -> str | None:
    variant, pile = position.variant, position[move.source]
    if not pile:
        return f"{move.source} is empty"
    if move.cards == 1:
        return None
    if move.cards > len(pile):
        return f"{move.source} does not hold {move.cards} cards"
    if move.cards > len(pile) - count_face_down(pile):
        return "Only face-up cards move"
    if move.source[0] != "t":
        return f"Only the top card of {move.source} plays"
    if variant.lifts is Lifts.ONE_CARD:
        return "Only one card moves at a time"
    if move.cards > liftable(variant, pile):
        run = "a run in one suit" if variant.lifts is Lifts.RUN_IN_SUIT else "a proper run"
        return f"{pile[-move.cards]} and the cards on it are not {run}"
    return None


def _cannot_place(position: Position, move: Move) -> str | None:
    card = position[move.source][-move.cards]
    if move.target == FOUNDATION:
        return _cannot_go_home(position, card, move.cards)
    variant, pile = position.variant, position[move.target]
    if move.target[0] == "c":
        return "A cell holds one card" if pile or move.cards > 1 else None
    if pile and card not in variant.takes[pile[-1]]:
        return f"{card} cannot go on {pile[-1]}: {_building_rule(variant, card, pile[-1])}"
    if not pile and not fills_empty_pile(variant, card):
        rule = "only a King can" if variant.fills is Fills.KING else "it stays empty"
        return f"{card} cannot fill an empty pile: {rule}"
    if move.cards > 1 and move.cards > (most := room(position, move.target)):
        return f"The free cells and empty piles can carry only {most} of those {move.cards} cards"
    return None


def _cannot_go_home(position: Position, card: Card, count: int) -> str | None:
    if position.variant.clears is not Clears.CARD_BY_CARD:
        return "No card goes to a foundation alone: a run from King down to Ace leaves by itself"
    if count > 1:
        return "Cards go to a foundation one at a time"
    if foundation_for(position, card):
        return None
    base = RANK_NAMES[position.base_rank or ACE]
    return f"{card} cannot go to a foundation yet: they build up in suit from the {base}"


def _building_rule(variant: Variant, card: Card, under: Card) -> str:
    if not variant.suits_follow(card, under):
        return "suits must match" if variant.builds is Builds.IN_SUIT else "colours must alternate"
    if (rank(card), rank(under)) == (KING, ACE):
        return "a King does not go on an Ace"
    return f"it must be one rank {'higher or lower' if variant.builds_up_too else 'lower'}"
