"""Beam search, which finds most wins, and makes known ones shorter.

It plays many games side by side, and after each move keeps those that look best. A deal always
makes a game look worse, so games that have dealt wait until the rest have stopped making progress,
and are then compared with each other.
"""

from typing import Annotated, Any

from numba import from_dtype

from .compiling import compiled, entry_point
from .foundations import is_won
from .heuristic import INDEX, Weights, ranked, rate
from .piles import size, start
from .play import play
from .records import (
    ALL_HOME,
    CARD_BY_CARD,
    DEAL,
    MOST_STEPS,
    NEVER,
    PILE,
    Links,
    Node,
    Nodes,
    Table,
    Tree,
    numbers,
)
from .relaxation import is_dead
from .steps import list_steps
from .transpositions import ABSENT, key_of, note, recall

IDLE_MOVES_TO_DEAL = 6  # moves without progress after which a beam deals, if it can
IDLE_MOVES_TO_GIVE_UP = 20  # the same, after which a beam that cannot deal gives up
POOL = 8  # times its width: the children that may wait, before the worse of them are dropped

# `kept`, `open` and `dealt` count the nodes of the layer, its children, and those that have dealt.
# While a win is being shortened, `bound` is its length. The best way found is the step `last_step`
# from the link `last_link`.
BEAM = numbers(
    "width kept done open dealt idle best entries links left_any_out over bound last_link last_step"
)
Beam = Annotated[Any, from_dtype(BEAM)]


@compiled
def _expand(
    tree: Tree,
    weights: Weights,
    beam: Beam,
    layer: Nodes,
    children: Nodes,
    dealt: Nodes,
    seen: Table,
    known: Table,
) -> None:
    node = layer[beam.done]
    for at in range(list_steps(tree, node)):
        children[beam.open] = node
        child = children[beam.open]
        play(tree, child, int(tree.steps[at]))
        key, made = key_of(tree, child), int(child.made)
        before = note(seen, key, made)
        beam.entries += before == ABSENT
        if before != ABSENT and (before <= made or not beam.bound):
            continue
        left = 0 if is_won(tree, child) else recall(known, key)
        if made + left < (beam.bound or ABSENT):
            beam.last_link, beam.last_step = node.parent, child.step
            beam.bound, beam.over = made + left, not beam.bound
            if beam.over:
                return
        if beam.bound and made + _moves_needed(tree, child) >= beam.bound:
            continue
        rate(tree, weights, child)
        if has_dealt(tree, node, child):
            dealt[beam.dealt] = child
            beam.dealt += 1
        else:
            beam.open += 1


@compiled
def has_dealt(tree: Tree, node: Node, child: Node) -> bool:
    if tree.deals == NEVER:
        return size(child, tree.stock) < size(node, tree.stock)
    return bool(child.step & PILE >= DEAL)


@compiled
def _moves_needed(tree: Tree, node: Node) -> int:
    """No win from here is shorter."""
    if tree.clears != CARD_BY_CARD or tree.goal != ALL_HOME:
        return 1
    deals = 0
    if tree.refills[0] < 0 and not (tree.turns_itself or tree.open_stock):
        deals = -(-size(node, tree.stock) // int(tree.draw))
    return start(node, tree.home) + deals


@compiled
def _thinned(weights: Weights, beam: Beam, nodes: Nodes, count: int) -> int:
    if count <= POOL * beam.width:
        return count
    beam.left_any_out = True
    best = ranked(weights, nodes, count)[: 2 * beam.width] & INDEX
    best.sort()
    for at in range(len(best)):
        nodes[at] = nodes[best[at]]
    return len(best)


@compiled
def _next_layer(
    tree: Tree,
    weights: Weights,
    beam: Beam,
    layer: Nodes,
    children: Nodes,
    dealt: Nodes,
    links: Links,
) -> None:
    nodes, count = children, beam.open
    if not count or beam.idle >= (IDLE_MOVES_TO_DEAL if beam.dealt else IDLE_MOVES_TO_GIVE_UP):
        beam.left_any_out |= count > 0
        nodes, count, beam.dealt, beam.best = dealt, beam.dealt, 0, ABSENT
    beam.open = beam.kept = beam.done = 0
    beam.over = count == 0
    for index in ranked(weights, nodes, count):
        node = nodes[index & INDEX]
        if beam.kept == beam.width:
            beam.left_any_out = True
            break
        if not is_dead(tree, node):
            links[beam.links].parent, links[beam.links].step = node.parent, node.step
            node.parent = beam.links
            layer[beam.kept] = node
            beam.links += 1
            beam.kept += 1
    beam.idle += 1
    if beam.kept and layer[0].score < beam.best:
        beam.best, beam.idle = layer[0].score, 0


@entry_point
def advance(
    tree: Tree,
    weights: Weights,
    beam: Beam,
    layer: Nodes,
    children: Nodes,
    dealt: Nodes,
    links: Links,
    seen: Table,
    known: Table,
    quota: int,
) -> int:
    """Expand up to `quota` positions, and say how many. It stops sooner if it needs room.

    `known` has the moves that are left from each position of a known win.
    """
    expanded = 0
    while expanded < quota and not beam.over:
        if 2 * (beam.entries + MOST_STEPS) > len(seen) or beam.links + beam.width > len(links):
            break
        if beam.done == beam.kept:
            _next_layer(tree, weights, beam, layer, children, dealt, links)
            continue
        _expand(tree, weights, beam, layer, children, dealt, seen, known)
        beam.done += 1
        expanded += 1
        beam.open = _thinned(weights, beam, children, beam.open)
        beam.dealt = _thinned(weights, beam, dealt, beam.dealt)
    return expanded
