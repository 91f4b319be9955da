"""The steps that lead on from a position: the engine's moves, less those not worth trying."""

from solitaire.solver.search.card_sets import ACES, DOWN

from .compiling import compiled
from .dealing import deal_left, has_a_deal
from .foundations import foundation_for, homeward, is_safe, wanted_by
from .piles import base_of, builds_on, card_at, occupied, run_length, size, start, top
from .records import (
    CARD_BY_CARD,
    CARD_OR_PILE,
    DEAL,
    FILL_AND_DEAL,
    GROUP,
    NO_LIFTS,
    ONE_CARD,
    PAIRS,
    ROWS,
    RUN,
    RUN_IN_SUIT,
    THEN_HOME,
    TURN,
    WHEN_NO_MOVE_IS_LEFT,
    WHEN_NO_PILE_IS_EMPTY,
    Node,
    Tree,
    has,
    move_of,
)


@compiled
def list_steps(tree: Tree, node: Node) -> int:
    """Put them in `tree.steps`, and say how many there are."""
    tree.step_count = 0
    stage, home = deal_left(tree, node), homeward(tree, node)
    taken = occupied(tree, node)
    if tree.safe_moves[stage] and _add_a_safe_move(tree, node, home, taken):
        return 1
    wanted = _note_wanted(tree, node, stage)
    for source in range(tree.home):
        card = _free_card(tree, node, source, taken)
        if source == tree.waste and tree.turns_to_play:
            _add_turns(tree, node, home, wanted, taken)
        elif card >= 0:
            _add_card(tree, node, source, card, 0, home, wanted, taken)
    for source in range(tree.home, tree.piles if tree.takes_back else 0):
        if size(node, source) and has(wanted, top(node, source)):
            _add_builds(tree, source, top(node, source), 0)
    tree.move_left = tree.step_count
    for source in range(tree.width if wanted and tree.lifts != NO_LIFTS else 0):
        if size(node, source):
            _add_lifts(tree, node, source, home, wanted, stage)
    if not tree.turns_to_play and has_a_deal(tree, node):
        _add_the_deal(tree, node, taken == (1 << tree.width) - 1)
    return int(tree.step_count)


@compiled
def _add(tree: Tree, step: int) -> None:
    tree.steps[tree.step_count] = step
    tree.step_count += 1


@compiled
def _free_card(tree: Tree, node: Node, pile: int, taken: int) -> int:
    """The card that a pile offers, or -1."""
    if not size(node, pile) or tree.covered_by[pile] & taken:
        return -1
    if pile == tree.stock:
        return card_at(node, start(node, pile)) if tree.open_stock else -1
    return top(node, pile)


@compiled
def _add_a_safe_move(tree: Tree, node: Node, home: int, taken: int) -> bool:
    # A card that leaves a draw of three changes which others come up, and where only the tableau
    # must be cleared, another card may never need to go.
    last = tree.waste + (tree.draw == 1) if tree.clears == CARD_BY_CARD else tree.width
    for source in range(last):
        card = _free_card(tree, node, source, taken)
        if card >= 0 and has(home, card) and is_safe(tree, node, card):
            _add(tree, move_of(source, foundation_for(tree, node, card), 1))
            return True
    return False


@compiled
def _note_wanted(tree: Tree, node: Node, stage: int) -> int:
    """Put the cards that each tableau pile takes in `tree.wanted`, and give them all."""
    fillers, every = tree.fillers[base_of(node)], 0
    for pile in range(tree.width):
        cards, count = 0, size(node, pile)
        if count:
            if count != tree.pile_limit and top(node, pile) < DOWN:
                cards = tree.takes[top(node, pile)]
        elif tree.clears != ROWS:
            cards, fillers = fillers, 0 if tree.spare_piles[stage] else fillers
        elif pile % 13 == 0:
            cards = ACES << 1
        elif size(node, pile - 1) and top(node, pile - 1) % 13 < 12:
            cards = 2 << top(node, pile - 1)
        tree.wanted[pile] = cards
        every |= cards
    return every


@compiled
def _add_card(
    tree: Tree, node: Node, source: int, card: int, turns: int, home: int, wanted: int, taken: int
) -> None:
    """The moves of one free card, but for those from one tableau pile to another."""
    if has(home, card):
        first = foundation_for(tree, node, card)
        for pile in range(first, tree.piles if tree.named else first + 1):
            if pile == first or has(wanted_by(tree, node, pile), card):
                _add(tree, move_of(source, pile, 1) | turns)
    for other in range(source if tree.clears == PAIRS else 0):
        partner = _free_card(tree, node, other, taken)
        touch = source >= tree.width or has(tree.touches[source], other)
        if partner >= 0 and touch and has(tree.partners[card], partner):
            _add(tree, move_of(other, source, 0) | turns)
    if source >= tree.width and has(wanted, card):
        _add_builds(tree, source, card, turns)
    if not tree.cells <= source < tree.waste:
        for cell in range(tree.cells, tree.waste):
            if not size(node, cell):
                _add(tree, move_of(source, cell, 1) | turns)
                break


@compiled
def _add_builds(tree: Tree, source: int, card: int, turns: int) -> None:
    for target in range(tree.width):
        if has(tree.wanted[target], card):
            _add(tree, move_of(source, target, 1) | turns)


@compiled
def _add_turns(tree: Tree, node: Node, home: int, wanted: int, taken: int) -> None:
    """The moves of each card that turning the stock brings to the top of the waste."""
    first, drawn = start(node, tree.waste), size(node, tree.waste)
    count, began, turns, again = drawn + size(node, tree.stock), drawn, 0, False
    while True:
        # The second time round, the cards from where it began have come up already.
        if drawn and not (
            again and (drawn == count or (drawn >= began and began % tree.draw == 0))
        ):
            card = card_at(node, first + drawn - 1)
            _add_card(tree, node, tree.waste, card, turns * TURN, home, wanted, taken)
        if drawn < count:
            drawn = min(drawn + tree.draw, count)
        elif again or not began or not (tree.endless or node.redeals):
            return
        else:
            drawn, again = 0, True
        turns += 1


@compiled
def _add_lifts(tree: Tree, node: Node, source: int, home: int, wanted: int, stage: int) -> None:
    """The moves from one tableau pile to another."""
    end, held, most = start(node, source + 1), size(node, source), _liftable(tree, node, source)
    for count in range(1, most + 1):
        card = card_at(node, end - count)
        if not has(wanted, card) or (tree.lifts == CARD_OR_PILE and 1 < count < held):
            continue
        under = card_at(node, end - count - 1) if count < held else DOWN
        shuttle, then = builds_on(tree, card, under), 0
        split = shuttle and tree.splits[stage] > 0 and card // 13 == under // 13
        if shuttle and tree.shuttles[stage]:
            if not has(home, under):
                continue
            then = THEN_HOME
        for target in range(tree.width):
            if target == source or not has(tree.wanted[target], card):
                continue
            shift = count == held and not size(node, target) and tree.clears != ROWS
            if (shift and tree.spare_piles[stage]) or not _has_room(
                tree, node, source, target, count
            ):
                continue
            if split and not _is_worth_splitting(tree, node, source, target, count):
                continue
            tree.move_left += not (shuttle or shift)
            _add(tree, move_of(source, target, count) | then)


@compiled
def _liftable(tree: Tree, node: Node, pile: int) -> int:
    if tree.lifts == GROUP:
        place = start(node, pile)
        while card_at(node, place) >= DOWN and place < start(node, pile + 1) - 1:
            place += 1
        return start(node, pile + 1) - place
    if tree.lifts == ONE_CARD and not tree.supermoves:
        return 1
    return run_length(tree, node, pile, RUN if tree.supermoves else tree.lifts)


@compiled
def _has_room(tree: Tree, node: Node, source: int, target: int, count: int) -> bool:
    if tree.pile_limit and size(node, target) + count > tree.pile_limit:
        return False
    if count == 1 or not tree.supermoves:
        return True
    room, lifts, end = 1, 1, start(node, source + 1)
    for cell in range(tree.cells, tree.waste):
        room += not size(node, cell)
    for pile in range(tree.width if tree.spaces_count else 0):
        if pile != target and not size(node, pile) and room < count:
            room *= 2
    for place in range(end - count + 1, end):
        lifts += (
            tree.lifts == ONE_CARD or card_at(node, place) // 13 != card_at(node, place - 1) // 13
        )
    return lifts <= room


@compiled
def _is_worth_splitting(tree: Tree, node: Node, source: int, target: int, count: int) -> bool:
    """Whether part of a run in one suit would make a longer one, or fill a pile for a deal."""
    if not size(node, target):
        return size(node, tree.stock) > 0
    if top(node, target) // 13 != top(node, source) // 13:
        return False
    old_run = run_length(tree, node, source, RUN_IN_SUIT)
    return run_length(tree, node, target, RUN_IN_SUIT) + count > old_run


@compiled
def _add_the_deal(tree: Tree, node: Node, no_pile_is_empty: bool) -> None:
    if tree.deals == WHEN_NO_PILE_IS_EMPTY and not no_pile_is_empty:
        # Filling a space never looks good by itself, so a beam would never get to the deal.
        if tree.fills_to_deal and start(node, tree.width) >= tree.width:
            _add(tree, FILL_AND_DEAL)
    elif not (tree.deals == WHEN_NO_MOVE_IS_LEFT and tree.move_left):
        _add(tree, DEAL)
