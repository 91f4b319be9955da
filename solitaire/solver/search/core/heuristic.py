"""The heuristic: a score for how far from a win a position looks. Lower is better.

Beside its score a position has an *outline*, a checksum of its loose cards and of what is home.
Positions with the same outline differ only by moves that can mostly be taken back, so repeats are
ranked lower, to keep a beam varied. A card is *loose* if it does not build on the one beneath.
"""

from typing import Annotated, Any

import numpy as np
from numba import from_dtype

from solitaire.solver.search.card_sets import DOWN

from .compiling import compiled
from .foundations import in_rows
from .piles import base_of, builds_on, card_at, size, start, top
from .records import ROWS, Node, Nodes, Tree, numbers

# `weights.py` says what each counts.
WEIGHTS = numbers(
    "card face_down loose off_suit blocks blocks_built blocks_suit buries gap pile footing "
    "cell reserve talon wasted uneven repeats move"
)
Weights = Annotated[Any, from_dtype(WEIGHTS)]

_MARKS = np.random.default_rng(1).integers(1, 1 << 15, 2 * DOWN)
_OUTLINE = (1 << 31) - 1
_SUITS = np.arange(2 * DOWN) % DOWN // 13
INDEX_BITS = 24
INDEX = (1 << INDEX_BITS) - 1


@compiled
def rate(tree: Tree, weights: Weights, node: Node) -> None:
    """Set a node's score and outline."""
    score, outline = (
        _rate_rows(weights, node) if tree.clears == ROWS else _rate_piles(tree, weights, node)
    )
    heights = tree.heights[base_of(node)]
    score += weights.reserve * (start(node, tree.cells) - start(node, tree.width))
    score += weights.cell * (start(node, tree.waste) - start(node, tree.cells))
    score += weights.talon * (start(node, tree.home) - start(node, tree.waste))
    for place in range(start(node, tree.width), start(node, tree.cells)):
        outline += _MARKS[card_at(node, place)]
    for place in range(
        start(node, tree.waste), start(node, tree.stock if tree.one_pass else tree.home)
    ):
        outline += _MARKS[card_at(node, place)]
        if place < start(node, tree.stock):
            score += weights.wasted * (12 - int(heights[card_at(node, place)]))
    for pile in range(tree.home, tree.piles):
        outline += _MARKS[pile] * size(node, pile)
        score += weights.uneven * size(node, pile) ** 2 // 8
    node.score, node.outline = score, outline & _OUTLINE


@compiled
def _rate_piles(tree: Tree, weights: Weights, node: Node) -> tuple[int, int]:
    heights, score, outline = tree.heights[base_of(node)], 0, 0
    for pile in range(tree.width):
        bottom, end = start(node, pile), start(node, pile + 1)
        if bottom == end:
            continue
        under = card_at(node, bottom)
        lowest = int(heights[under % DOWN])
        passed = 1 << 13 * _SUITS[under] + lowest  # for each suit, the heights that lie beneath
        score += weights.pile + weights.card * (end - bottom) + weights.footing * (12 - lowest)
        score += weights.buries * tree.beneath[pile]
        for place in range(bottom + 1, end):
            card = card_at(node, place)
            suit, height = _SUITS[card], int(heights[card % DOWN])
            if builds_on(tree, card, under):
                score += weights.off_suit * (suit != _SUITS[under])
                score += weights.blocks_built * (height > lowest)
            else:
                outline += _MARKS[tree.likeness[card]] * _MARKS[tree.likeness[under]]
                score += weights.loose + weights.buries * (place - bottom)
                score += weights.face_down * (under >= DOWN)
                if height > lowest:
                    score += weights.blocks + weights.gap * (height - lowest)
            if passed >> 13 * suit & (1 << height) - 1:
                score += weights.blocks_suit
            passed |= 1 << 13 * suit + height
            lowest, under = min(lowest, height), card
    return score, outline


@compiled
def _rate_rows(weights: Weights, node: Node) -> tuple[int, int]:
    """Cards count while they are out of place, and so does a King that blocks a gap."""
    score = outline = 0
    for row in range(4):
        done = in_rows(node, row)
        score += weights.card * (12 - done)
        outline += _MARKS[row] * done
        for pile in range(13 * row + max(done, 1), 13 * row + 13):
            left = top(node, pile - 1) if size(node, pile - 1) else -1
            if not size(node, pile):
                score += weights.blocks * (done < 12 and (left < 0 or left % 13 == 12))
            elif top(node, pile) != left + 1:
                score += weights.loose
            if left % 13 == 12 and left >= 0:
                score += weights.gap * (12 - pile % 13)
                outline += _MARKS[left] * pile
    return score, outline


@compiled
def ranked(weights: Weights, nodes: Nodes, count: int) -> Any:
    """The first `count` nodes' indices in the low bits, best first. Repeats are marked down."""
    order = np.empty(count, np.int64)
    for at in range(count):
        order[at] = (int(nodes[at].score) + weights.move * int(nodes[at].made)) << INDEX_BITS | at
    order.sort()
    met = np.zeros(4 * count + 1, np.int64)
    for at in range(count):
        outline = nodes[order[at] & INDEX].outline % len(met)
        order[at] += weights.repeats * met[outline] << INDEX_BITS
        met[outline] += 1
    order.sort()
    return order
