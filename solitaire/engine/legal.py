"""Which moves a position allows."""

from collections.abc import Iterator
from itertools import chain

from .cards import KING, RANKS, Card, Pile, count_face_down, is_face_down, rank, suit
from .notation import DEAL, FOUNDATION, REDEAL, Move
from .position import Position
from .variant import Clears, Deals, Fills, Lifts, Stock, Variant


def legal_moves(position: Position) -> list[Move]:
    if position.won:
        return []
    moves = list(card_moves(position))
    deal = next_deal(position)
    if deal and _may_deal(position, moves):
        moves.append(deal)
    return moves


def card_moves(position: Position) -> Iterator[Move]:
    """Every legal move but `deal` and `redeal`, those to a foundation first."""
    return chain(foundation_moves(position), _tableau_moves(position), _cell_moves(position))


def foundation_moves(position: Position) -> Iterator[Move]:
    if position.variant.clears is Clears.CARD_BY_CARD:
        for name, pile in _sources(position):
            if name[0] != "f" and foundation_for(position, pile[-1]):
                yield Move(name, FOUNDATION)


def foundation_for(position: Position, card: Card) -> str | None:
    """The lowest-numbered foundation that takes this card."""
    base = position.base_rank
    height = 0 if base is None else (rank(card) - base) % 13
    for name in position.variant.homes[suit(card)]:
        if len(position[name]) == height:
            return name
    return None


def liftable(variant: Variant, pile: Pile) -> int:
    """The most cards that may be picked up together from a tableau pile."""
    face_up = len(pile) - count_face_down(pile)
    if variant.lifts is Lifts.GROUP:
        return face_up
    if variant.lifts is Lifts.ONE_CARD:
        return min(face_up, 1)
    for count in range(1, face_up):
        card, under = pile[-count], pile[-count - 1]
        if card not in variant.takes[under]:
            return count
        if variant.lifts is Lifts.RUN_IN_SUIT and suit(card) != suit(under):
            return count
    return face_up


def room(position: Position, target: str) -> int:
    """The longest run that free cells and empty piles can carry to this pile."""
    variant = position.variant
    if not variant.cells:
        return len(variant.pack)
    free_cells = sum(not position[name] for name in variant.cell_piles)
    empty_piles = sum(not position[name] for name in variant.tableau_piles if name != target)
    return (free_cells + 1) << empty_piles


def fills_empty_pile(variant: Variant, card: Card) -> bool:
    if variant.fills is Fills.KING:
        return card[0] == RANKS[KING]
    return variant.fills is Fills.ANYTHING


def next_deal(position: Position) -> Move | None:
    """`deal` or `redeal`, if either is left, whether or not it is allowed just now."""
    stock = position.variant.stock
    if stock is not Stock.NONE and position["s"]:
        return DEAL
    if position.redeals_left or (stock is Stock.WASTE and position["w"]):
        return REDEAL
    return None


def is_shift(position: Position, move: Move) -> bool:
    """A move that changes nothing: a whole pile into an empty one, or cell to cell."""
    return (
        move.source[0] == move.target[:1]
        and move.cards == len(position[move.source])
        and not position[move.target]
    )


def is_shuttle(position: Position, move: Move) -> bool:
    """A move that could go back and forth for ever, and so need not be made before a deal."""
    if is_shift(position, move):
        return True
    if not (move.source[0] == move.target[:1] == "t"):
        return False
    pile = position[move.source]
    if move.cards == len(pile) or is_face_down(under := pile[-move.cards - 1]):
        return False
    return pile[-move.cards] in position.variant.takes[under]


def _may_deal(position: Position, moves: list[Move]) -> bool:
    match position.variant.deals:
        case Deals.ANY_TIME:
            return True
        case Deals.WHEN_NO_PILE_IS_EMPTY:
            return all(position.tableau)
        case Deals.WHEN_NO_MOVE_IS_LEFT:
            return all(is_shuttle(position, move) for move in moves)


def _sources(position: Position) -> Iterator[tuple[str, Pile]]:
    """The piles that a card could be taken from."""
    closed = "s" if position.variant.takes_back else "sf"
    for name, pile in zip(position.variant.piles, position.piles, strict=True):
        if pile and name[0] not in closed:
            yield name, pile


def _tableau_moves(position: Position) -> Iterator[Move]:
    variant = position.variant
    wanted: dict[Card, list[str]] = {}
    empty = []
    for name, pile in zip(variant.tableau_piles, position.tableau, strict=True):
        if not pile:
            empty.append(name)
            continue
        for card in variant.takes[pile[-1]]:
            wanted.setdefault(card, []).append(name)

    for source, pile in _sources(position):
        most = liftable(variant, pile) if source[0] == "t" else 1
        for count in range(1, most + 1):
            card = pile[-count]
            targets = wanted.get(card, [])
            if empty and fills_empty_pile(variant, card):
                targets = targets + empty
            for target in targets:
                if target != source and (count == 1 or count <= room(position, target)):
                    yield Move(source, target, count)


def _cell_moves(position: Position) -> Iterator[Move]:
    if free := [name for name in position.variant.cell_piles if not position[name]]:
        for source, _ in _sources(position):
            if source[0] != "f":
                yield from (Move(source, cell) for cell in free)
