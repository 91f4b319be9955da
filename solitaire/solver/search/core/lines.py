"""Playing lines of steps, for the Python that drives the searches."""

from .compiling import entry_point
from .foundations import is_won
from .heuristic import Weights, rate
from .piles import face_down_cards
from .play import play
from .records import Links, Node, Nodes, Steps, Table, Tree
from .relaxation import is_dead
from .steps import list_steps
from .transpositions import ABSENT, key_of, note, recall


@entry_point
def spell_out(tree: Tree, node: Node, steps: Steps, moves: Steps) -> int:
    """Play these steps, put the moves that they are made of in `moves`, and say how many."""
    count = 0
    for step in steps:
        play(tree, node, int(step))
        for at in range(tree.move_count):
            moves[count + at] = tree.moves[at]
        count += tree.move_count
    return count


@entry_point
def trace_back(links: Links, last: int, steps: Steps) -> int:
    """Put the steps that led to a link in `steps`, the latest first, and say how many."""
    count = 0
    while last > 0:
        steps[count], last = links[last].step, int(links[last].parent)
        count += 1
    return count


@entry_point
def note_win(tree: Tree, node: Node, moves: Steps, known: Table) -> None:
    """Play a win, and note for each of its positions how many moves are left."""
    note(known, key_of(tree, node), len(moves))
    for made in range(len(moves)):
        play(tree, node, int(moves[made]))
        note(known, key_of(tree, node), len(moves) - made - 1)


@entry_point
def follow_win(tree: Tree, nodes: Nodes, known: Table, moves: Steps) -> int:
    """From the first node, which is like a position of a known win, make the moves that finish it.

    Its piles may lie in another order, so each move is found again. `tree` must leave none out.
    """
    count = 0
    while not is_won(tree, nodes[0]):
        fewest = ABSENT
        for at in range(list_steps(tree, nodes[0])):
            nodes[1] = nodes[0]
            play(tree, nodes[1], int(tree.steps[at]))
            left = 0 if is_won(tree, nodes[1]) else recall(known, key_of(tree, nodes[1]))
            if left < fewest:
                fewest, moves[count] = left, tree.steps[at]
        if fewest == ABSENT or count + 1 == len(moves):
            return -1
        play(tree, nodes[0], int(moves[count]))
        count += 1
    return count


@entry_point
def look_at(tree: Tree, weights: Weights, node: Node) -> tuple[int, bool]:
    """Rate a node. Gives how many of its cards are face down, and whether it is won."""
    rate(tree, weights, node)
    return face_down_cards(tree, node), is_won(tree, node)


@entry_point
def examine(tree: Tree, node: Node) -> tuple[int, bool, bool]:
    """List a node's steps. Gives their number, whether it is won, and whether it is dead."""
    return list_steps(tree, node), is_won(tree, node), is_dead(tree, node)
