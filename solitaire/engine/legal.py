"""Which moves a position allows. `check` judges every one, by asking the piles' rules."""

from collections.abc import Iterable, Iterator
from itertools import chain

from .cards import Card, is_face_down
from .notation import COMMANDS, FOUNDATION, Move
from .position import Position
from .sentences import Reason


def check(position: Position, move: Move) -> Reason | None:
    """Why the rules forbid this move, or None if they allow it."""
    variant, (source, target, cards) = position.variant, move
    if variant.goal.is_reached(position):
        return Reason("won", "The game is already won")
    if not target:
        if move in COMMANDS:
            return Reason("command", "{word} is a command of a live game, not a move", word=source)
        return variant.dealing.refusal(position, move) or variant.timing.refusal(position, move)

    rules, home = variant.rules, target[0] == FOUNDATION and cards > 0
    if source not in rules or not (home or target in rules):
        missing = target if source in rules else source
        game = variant.local_name
        return Reason("no_such_pile", "{game} has no pile {pile}", game=game, pile=missing)
    if source == target and not home:
        return Reason("same_pile", "Cards must move to another pile")
    if not cards:
        return variant.clearing.pair_refusal(position, move)
    takes = variant.clearing if home else rules[target].takes
    return rules[source].gives.refusal(position, move) or takes.refusal(position, move)


def legal_moves(position: Position) -> list[Move]:
    moves = list(card_moves(position))
    if (deal := next_deal(position)) and check(position, deal) is None:
        moves.append(deal)
    return moves


def card_moves(position: Position) -> Iterator[Move]:
    """Every legal move but `deal` and `redeal`, those to a foundation first."""
    home = position.variant.clearing.proposals(position)
    return _allowed(position, chain(home, _to_the_tableau(position), _to_the_cells(position)))


def foundation_moves(position: Position) -> Iterator[Move]:
    return _allowed(position, position.variant.clearing.proposals(position))


def next_deal(position: Position) -> Move | None:
    """`deal` or `redeal`, if either is left, whether or not it is allowed just now."""
    return position.variant.dealing.next(position)


def is_shift(position: Position, move: Move) -> bool:
    """A move that changes nothing: a whole pile into an empty one, or cell to cell."""
    return (
        move.source[0] == move.target[:1]
        and move.cards == len(position[move.source])
        and not position[move.target]
        and position.variant.rules[move.target].takes.like_its_neighbours
    )


def is_shuttle(position: Position, move: Move) -> bool:
    """A move that could go back and forth for ever, and so need not be made before a deal."""
    if is_shift(position, move):
        return True
    if move.pair or not (move.source[0] == move.target[:1] == "t"):
        return False
    pile = position[move.source]
    if move.cards == len(pile) or is_face_down(under := pile[-move.cards - 1]):
        return False
    return pile[-move.cards] in position.variant.takes[under]


def _allowed(position: Position, proposed: Iterable[Move]) -> Iterator[Move]:
    return (move for move in proposed if check(position, move) is None)


def _to_the_tableau(position: Position) -> Iterator[Move]:
    """The cards that some pile could give and another wants, onto cards before into spaces."""
    variant, piles = position.variant, position.piles
    built_on: list[tuple[str, frozenset[Card]]] = []
    spaces: list[tuple[str, frozenset[Card]]] = []
    for name, pile in zip(variant.tableau_piles, piles, strict=False):
        if cards := variant.rules[name].takes.wanted(position, pile):
            (built_on if pile else spaces).append((name, cards))
    if not (targets := built_on + spaces):
        return
    wanted = frozenset().union(*(cards for _, cards in targets))
    for source, place, gives in variant.sources:
        if pile := piles[place]:
            for count in range(1, gives.most(pile) + 1):
                if (card := pile[-count]) in wanted:
                    for target, cards in targets:
                        if card in cards and target != source:
                            yield Move(source, target, count)


def _to_the_cells(position: Position) -> Iterator[Move]:
    if free := [name for name in position.variant.cell_piles if not position[name]]:
        for source, place, _ in position.variant.sources:
            if position.piles[place]:
                yield from (Move(source, cell) for cell in free)
