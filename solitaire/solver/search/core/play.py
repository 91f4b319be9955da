"""Taking a step. The moves that it was made of are left in `tree.moves`."""

from .compiling import compiled
from .dealing import deal, turn
from .effects import follow_on, settle
from .foundations import foundation_for
from .piles import occupied, run_length, size, take, top, transfer
from .records import (
    DEAL,
    FILL_AND_DEAL,
    MOST_MOVES,
    RUN_IN_SUIT,
    THEN_HOME,
    TURN,
    Node,
    Tree,
    move_of,
    parts_of,
)


@compiled
def play(tree: Tree, node: Node, step: int) -> None:
    source, target, count = parts_of(step)
    tree.move_count = 0
    for _ in range(step // TURN % MOST_MOVES):
        turn(tree, node)
        _note(tree, DEAL)
    if source == FILL_AND_DEAL:
        _fill_spaces(tree, node)
    if source < DEAL:
        _move(tree, node, source, target, count)
    elif source == DEAL or occupied(tree, node) == (1 << tree.width) - 1:
        # Filling the spaces may have let a run leave, and so made another.
        deal(tree, node)
        follow_on(tree, node)
        _note(tree, DEAL)
    if step & THEN_HOME:
        _move(tree, node, source, foundation_for(tree, node, top(node, source)), 1)
    node.step = step
    node.made += tree.move_count


@compiled
def _note(tree: Tree, move: int) -> None:
    tree.moves[tree.move_count] = move
    tree.move_count += 1


@compiled
def _move(tree: Tree, node: Node, source: int, target: int, count: int) -> None:
    if count > 1:
        transfer(tree, node, source, target, count)
    elif count:
        take(tree, node, source, target)
    else:
        take(tree, node, source, tree.home)
        take(tree, node, target, tree.home)
    settle(tree, node, target)
    settle(tree, node, source)
    follow_on(tree, node)
    _note(tree, move_of(source, target, count))


@compiled
def _fill_spaces(tree: Tree, node: Node) -> None:
    """Each with the top card of a pile that can spare one, breaking the shortest run."""
    for space in range(tree.width):
        best, shortest = -1, 99
        for pile in range(0 if size(node, space) else tree.width):
            run = run_length(tree, node, pile, RUN_IN_SUIT)
            if size(node, pile) > 1 and run < shortest:
                best, shortest = pile, run
        if best >= 0:
            _move(tree, node, best, space, 1)
