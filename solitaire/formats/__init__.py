"""Games, boards and moves as text, read as people and other programs write them.

>>> file = read_game("Variant: FreeCell\\nSeed: ms1\\n3a 32")
>>> [str(move) for move in file.moves]
['t3-c1', 't3-t2']
>>> read_game(write_game(file)) == file
True
"""

from .boards import read_board, write_board
from .deal_numbers import read_number
from .errors import BadFile, TooManyMoves
from .game_files import GameFile, read_game, write_game
from .json_layouts import read_layout
from .moves import read_line, read_moves
from .rule_files import read_rules
from .text import decode

__all__ = [
    "BadFile",
    "GameFile",
    "TooManyMoves",
    "decode",
    "read_board",
    "read_game",
    "read_layout",
    "read_line",
    "read_moves",
    "read_number",
    "read_rules",
    "write_board",
    "write_game",
]
