"""The three shapes of table for which each game is arranged."""

from typing import NamedTuple

from .blocks import Block


class Screen(NamedTuple):
    name: str
    width: int  # of a typical board, in pixels
    height: int
    thinnest: float  # the strip of a covered card that can still be read there, in card widths
    overlap: float  # from one row of a pyramid to the next

    def card_width(self, block: Block) -> float:
        return min(self.width / block.width, self.height / block.height)


WIDE = Screen("wide", 900, 700, thinnest=0.15, overlap=0.62)
TALL = Screen("tall", 384, 680, thinnest=0.25, overlap=1.0)
LOW = Screen("low", 744, 382, thinnest=0.25, overlap=0.58)
