"""Best-first search. It leaves nothing out, so when it ends without a win the position is lost."""

from typing import Annotated, Any

from numba import from_dtype

from .compiling import compiled, entry_point
from .foundations import is_won
from .heuristic import Weights, rate
from .play import play
from .records import MOST_STEPS, Links, Nodes, Table, Tree, numbers
from .relaxation import is_dead
from .steps import list_steps
from .transpositions import ABSENT, key_of, note

# `nodes` and `waiting` count the positions that were expanded and the steps in the heap. Once it
# has `won`, the next node is the win.
SEARCH = numbers("nodes waiting entries won")
Search = Annotated[Any, from_dtype(SEARCH)]

START = -1  # in place of a step


@compiled
def _expand(
    tree: Tree, weights: Weights, search: Search, nodes: Nodes, heap: Links, seen: Table
) -> None:
    parent, child = search.nodes - 1, nodes[search.nodes]
    for at in range(list_steps(tree, nodes[parent])):
        nodes[search.nodes] = nodes[parent]
        play(tree, child, int(tree.steps[at]))
        if note(seen, key_of(tree, child), 0) != ABSENT:
            continue
        search.entries += 1
        if is_won(tree, child):
            child.parent, search.won = parent, True
            return
        rate(tree, weights, child)
        # Of those that look alike, the latest goes first.
        priority = (int(child.score) + weights.move * int(child.made) << 32) - search.entries
        _push(heap, search, priority, parent, int(child.step))


@compiled
def _push(heap: Links, search: Search, priority: int, parent: int, step: int) -> None:
    at = search.waiting
    while at and heap[(at - 1) // 2].priority > priority:
        heap[at] = heap[(at - 1) // 2]
        at = (at - 1) // 2
    heap[at].priority, heap[at].parent, heap[at].step = priority, parent, step
    search.waiting += 1


@compiled
def _pop(heap: Links, search: Search) -> tuple[int, int]:
    first = int(heap[0].parent), int(heap[0].step)
    search.waiting -= 1
    last, at = search.waiting, 0
    while 2 * at + 1 < last:
        below = 2 * at + 1
        below += below + 1 < last and heap[below + 1].priority < heap[below].priority
        if heap[below].priority >= heap[last].priority:
            break
        heap[at] = heap[below]
        at = below
    heap[at] = heap[last]
    return first


@entry_point
def advance(
    tree: Tree, weights: Weights, search: Search, nodes: Nodes, heap: Links, seen: Table, quota: int
) -> int:
    """Look at up to `quota` positions, and say how many. It stops sooner if it needs room."""
    for looked in range(quota):
        if not search.waiting or search.won or search.nodes + 2 > len(nodes):
            return looked
        if 2 * (search.entries + MOST_STEPS) > len(seen) or search.waiting + MOST_STEPS > len(heap):
            return looked
        parent, step = _pop(heap, search)
        node = nodes[search.nodes]
        if step != START:
            nodes[search.nodes] = nodes[parent]
            play(tree, node, step)
            node.parent = parent
        if not is_dead(tree, node):
            search.nodes += 1
            _expand(tree, weights, search, nodes, heap, seen)
    return quota
