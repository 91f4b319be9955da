"""The records that the compiled code works on: a game's tables, a position, and a step."""

from typing import Annotated, Any

import numpy as np
from numba import from_dtype, types

from solitaire.solver.search.card_sets import DOWN

from .compiling import compiled

MOST_CARDS, MOST_PILES, MOST_FOUNDATIONS = 104, 62, 16
MOST_STEPS = MOST_CARDS * MOST_PILES  # from one position
MOST_MOVES = 256  # in one step

NO_BASE = 13

# The values of the rule fields, in the order of their enums in the engine.
ONE_CARD, RUN, RUN_IN_SUIT, GROUP, CARD_OR_PILE, NO_LIFTS = range(6)
CARD_BY_CARD, RUN_ANYWHERE, RUN_ON_TOP, NEIGHBOURS, PAIRS, OUTRANKED, ROWS = range(7)
ALL_HOME, TABLEAU_EMPTY, ACES_LEFT = range(3)
NO_STOCK, TO_WASTE, TO_TABLEAU, TO_RESERVE, TO_FOUNDATION, CLOSES_UP = range(6)
ANY_TIME, WHEN_NO_MOVE_IS_LEFT, WHEN_NO_PILE_IS_EMPTY, NEVER = range(4)


def _numbers(names: str, *shape: int, kind: str = "i8") -> list[tuple[Any, ...]]:
    return [(name, kind, shape) for name in names.split()]


def record(*fields: list[tuple[Any, ...]]) -> "np.dtype[Any]":
    """Its fields can be read as attributes, with the compiler on or off."""
    return np.dtype((np.record, [field for group in fields for field in group]), align=True)


def numbers(names: str) -> "np.dtype[Any]":
    return record(_numbers(names))


# A position, and how a search came to it. Its piles lie end to end in `cards`, each from its
# bottom: the tableau, the reserve, the cells, the waste, the stock and the foundations. The stock
# alone lies top first, so that turning a card moves only the boundary between it and the waste.
NODE = record(
    _numbers("cards", MOST_CARDS, kind="i1"),
    _numbers("starts", MOST_PILES + 1, kind="i1"),
    _numbers("redeals base_rank", kind="i1"),
    _numbers("score outline parent step made", kind="i4"),
)

# A game's rules, and what a search of it may leave out. `tables.py` fills it in.
TREE = record(
    # How many tableau piles there are, and where each other kind of pile begins.
    _numbers("width cells waste stock home piles pack"),
    _numbers("lifts supermoves spaces_count pile_limit takes_back"),
    _numbers("clears goal named is_usual lone"),
    _numbers("deals_to deals draw endless one_pass open_stock turns_itself by_rows overlaps"),
    _numbers("refills", 3),  # piles, then -1
    _numbers("takes partners parents twins", 52),  # for each card, a set of cards
    _numbers("fillers", NO_BASE + 1),  # by base rank
    _numbers("covered_by beneath touches sizes hidden", MOST_PILES),
    _numbers("home_suits home_start home_step home_size home_kind", MOST_FOUNDATIONS),
    _numbers("heights", NO_BASE + 1, 52, kind="i1"),  # by base rank, how late each card goes home
    _numbers("likeness", 2 * DOWN, kind="i1"),  # one card stands for all that play alike
    # The fields of `Dominances`: while no deal is left that moves the tableau, and while one is.
    _numbers("safe_moves spare_piles shuttles splits any_order twin_parents", 2),
    _numbers("turns_to_play any_turn fills_to_deal relaxes walks runs_short"),
    # Room to work in.
    _numbers("step_count move_count move_left"),
    _numbers("steps", MOST_STEPS, kind="i4"),
    _numbers("moves", MOST_MOVES, kind="i4"),
    _numbers("wanted", MOST_PILES),
    _numbers("hand", MOST_CARDS, kind="i1"),
)

# A slot of a transposition table. `check` is 0 while it is empty.
ENTRY = record(_numbers("check"), _numbers("slot moves", kind="i4"))

# A step that waits, or one that led to a node which is no longer kept.
LINK = record(_numbers("priority"), _numbers("parent step", kind="i4"))

Tree = Annotated[Any, from_dtype(TREE)]
Node = Annotated[Any, from_dtype(NODE)]
Nodes = Annotated[Any, from_dtype(NODE)[::1]]
Table = Annotated[Any, from_dtype(ENTRY)[::1]]
Links = Annotated[Any, from_dtype(LINK)[::1]]
Steps = Annotated[Any, types.int32[::1]]

# A step is one number: a move's two piles and its cards, which are 0 for a pair, and what goes with
# it. A move is a step with nothing else.
DEAL, FILL_AND_DEAL = 100, 101  # in place of a source
TURN = 1 << 21  # for each time that the stock is first turned
THEN_HOME = 1 << 29  # the card that it uncovers goes home next
PILE_BITS = 7
PILE = (1 << PILE_BITS) - 1


@compiled
def move_of(source: int, target: int, count: int) -> int:
    return source | target << PILE_BITS | count << 2 * PILE_BITS


@compiled
def parts_of(step: int) -> tuple[int, int, int]:
    return step & PILE, step >> PILE_BITS & PILE, step >> 2 * PILE_BITS & PILE


@compiled
def has(mask: int, member: int) -> bool:
    return mask >> member & 1 == 1
