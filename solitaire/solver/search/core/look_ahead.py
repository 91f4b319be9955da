"""How a simulated player thinks: a narrow beam a few moves deep, which stops at an unseen card."""

from typing import Annotated, Any

import numpy as np
from numba import from_dtype

from .beam import has_dealt
from .compiling import compiled, entry_point
from .foundations import is_won
from .heuristic import INDEX, INDEX_BITS, Weights, rate
from .piles import face_down_cards, size
from .play import play
from .records import NEVER, Node, Nodes, Table, Tree, numbers
from .relaxation import is_dead
from .steps import list_steps
from .transpositions import ABSENT, key_of, note

# While cards are face down, a player turns one up if it can, and spends as few moves on that as
# it can: each is a choice made before the card is known. Both are in the heuristic's units.
DISCOVERY, TOLL = 2000, 150
VISITED = -ABSENT  # noted for the positions that were really played

# The fields of a `Skill`; whether any card is unseen, and any of the stock; what makes this look
# differ from the last; the table's entries; and the best line and the best deal, with how each
# looks.
PLAYER = numbers(
    "width depth blur wary guessing blind_stock seed looks entries line line_looks deal deal_looks"
)
Player = Annotated[Any, from_dtype(PLAYER)]


@compiled
def _ends_here(
    tree: Tree, player: Player, node: Node, child: Node, index: int, error: int, hidden: int
) -> bool:
    """Whether nothing beyond this step can be judged. If so, the step is weighed as it is."""
    if is_won(tree, child):
        _weigh(player, index, -ABSENT + error)
    elif has_dealt(tree, node, child) and tree.deals != NEVER:
        looks = int(node.score if player.guessing else child.score) + error
        if looks < player.deal_looks:
            player.deal, player.deal_looks = index, looks
    elif face_down_cards(tree, child) < hidden:
        _weigh(player, index, int(child.score) + error - DISCOVERY)
    elif player.blind_stock and size(child, tree.stock) < size(node, tree.stock):
        _weigh(player, index, int(child.score) + error)
    else:
        return False
    return True


@compiled
def _weigh(player: Player, index: int, looks: int) -> None:
    if looks < player.line_looks:
        player.line, player.line_looks = index, looks


@compiled
def _kept(tree: Tree, player: Player, nodes: Nodes, choices: Any) -> Any:
    count = 0
    for choice in choices:
        if count == player.width:
            break
        if player.guessing or not player.wary or not is_dead(tree, nodes[choice & INDEX]):
            if not count:
                _weigh(player, choice & INDEX, choice >> INDEX_BITS)
            choices[count] = choice & INDEX
            count += 1
    return choices[:count]


@entry_point
def look_ahead(tree: Tree, weights: Weights, player: Player, nodes: Nodes, seen: Table) -> None:
    """From the first node, choose a line without a deal and one that ends with a deal, or 0."""
    player.looks += 1
    player.line = player.deal = 0
    player.line_looks = player.deal_looks = ABSENT
    note(seen, key_of(tree, nodes[0]), VISITED)
    rate(tree, weights, nodes[0])
    hidden, layer, count = face_down_cards(tree, nodes[0]), np.zeros(1, np.int64), 1
    for depth in range(player.depth):
        toll = depth * (TOLL if hidden else 1)
        choices, open_lines = np.empty(len(nodes), np.int64), 0
        for parent in layer:
            for at in range(min(list_steps(tree, nodes[parent]), len(nodes) - count)):
                nodes[count] = nodes[parent]
                child = nodes[count]
                play(tree, child, int(tree.steps[at]))
                key = key_of(tree, child)
                before = note(seen, key, -player.looks)
                if before <= -player.looks:
                    continue
                player.entries += before == ABSENT
                rate(tree, weights, child)
                child.parent = parent
                error = toll + player.blur * ((key[1] ^ player.seed) * 40503 >> 8 & 1023) // 1024
                if not _ends_here(tree, player, nodes[parent], child, count, error, hidden):
                    choices[open_lines] = int(child.score) + error << INDEX_BITS | count
                    open_lines += 1
                count += 1
        layer = _kept(tree, player, nodes, np.sort(choices[:open_lines]))
