"""The rules of every game, on immutable values and the standard library alone.

>>> position = deal(VARIANTS["usk"], "4")
>>> sorted(map(str, legal_moves(position)))
['t2-t4', 't3-t4', 't7-t8']
>>> apply(position, parse_move("t2-t4"))["t4"][-2:]
('5C', '4H')
"""

from .catalogue import VARIANTS, find_variant
from .compiler import compile_variant
from .custom import custom_variant, definition_of, is_shipped, same_rules
from .dead_ends import is_stuck
from .deals import deal, is_opening
from .definition import Builds, Clears, Deals, Fills, Lifts, Stock
from .descriptions import describe, traits
from .errors import BadDefinition, BadLayout, BadNotation, GameOver, IllegalMove, RuleError
from .finishes import finishing_moves
from .layouts import from_layout, parse_card
from .legal import check, legal_moves
from .moves import apply, canonical, replay
from .notation import COMMANDS, DEAL, REDEAL, RESIGN, UNDO, Move, parse_move, parse_moves
from .play import Ending, Play
from .position import Position
from .sentences import Reason
from .variant import Variant

__all__ = [
    "COMMANDS",
    "DEAL",
    "REDEAL",
    "RESIGN",
    "UNDO",
    "VARIANTS",
    "BadDefinition",
    "BadLayout",
    "BadNotation",
    "Builds",
    "Clears",
    "Deals",
    "Ending",
    "Fills",
    "GameOver",
    "IllegalMove",
    "Lifts",
    "Move",
    "Play",
    "Position",
    "Reason",
    "RuleError",
    "Stock",
    "Variant",
    "apply",
    "canonical",
    "check",
    "compile_variant",
    "custom_variant",
    "deal",
    "definition_of",
    "describe",
    "find_variant",
    "finishing_moves",
    "from_layout",
    "is_opening",
    "is_shipped",
    "is_stuck",
    "legal_moves",
    "parse_card",
    "parse_move",
    "parse_moves",
    "replay",
    "same_rules",
    "traits",
]
