"""The planner calls nothing lost that can be won, and its plans are real moves."""

from collections import Counter
from dataclasses import replace
from itertools import accumulate
from random import Random

import pytest

from solitaire.engine import VARIANTS, Position, Stock, apply, deal, parse_moves, replay
from solitaire.engine.cards import SUITS, face_down, whole_suit
from solitaire.engine.effects import settle
from solitaire.solver.deals.shipped import shipped_deals
from solitaire.solver.klondike.abstraction import Abstraction
from solitaire.solver.klondike.free_parents import each
from solitaire.solver.klondike.planner import Planner
from solitaire.solver.search.budget import Budget, Meter
from solitaire.solver.search.dominance import Pruning
from solitaire.solver.search.state import HOME, PACK, is_won, line_to, pack, root
from solitaire.solver.search.tree import Tree
from tests.support.small_games import narrowed
from tests.support.tables import changed

KLONDIKE = VARIANTS["klondike"]
GAMES = [
    *(VARIANTS[id] for id in ("klondike", "klondike-3", "usk", "yukonic-plague")),
    changed(KLONDIKE, id="draw-two-with-no-return", draw=2, takes_back=False),
    changed(VARIANTS["yukon"], id="yukon-with-return", takes_back=True),
]
planned_games = pytest.mark.parametrize("variant", GAMES, ids=lambda variant: variant.id)


def ending(variant, seed, cards):
    """Foundations of uneven heights, and up to a third of the other cards outside the tableau."""
    random = Random(seed)
    variant = narrowed(variant, random.randint(2 + cards // 12, 2 + cards // 5))
    piles = {f"f{at}": list(whole_suit(suit)) for at, suit in enumerate(SUITS, 1)}
    left = []
    while len(left) < cards:
        pile = random.choice([pile for pile in piles.values() if pile])
        left += (pile.pop() for _ in range(min(len(pile), random.randint(1, 2))))
    random.shuffle(left)
    outside = [left.pop() for _ in range(random.randint(1, cards // 3))]
    if variant.stock is Stock.WASTE:
        drawn = random.randrange(len(outside))
        piles |= {"w": outside[:drawn], "s": list(map(face_down, outside[drawn:]))}
    elif variant.definition.reserve:
        piles["r1"] = outside
    else:
        left += outside
    for at, name in enumerate(variant.tableau_piles):
        pile, hidden = (
            left[at :: len(variant.tableau_piles)],
            random.randrange(5) * any(variant.definition.face_down),
        )
        piles[name] = [*map(face_down, pile[:hidden]), *pile[hidden:]]
    return replace(settle(Position.of(variant, piles)), redeals_left=0)


def planned(position, positions=5000):
    planner = Planner(position.variant, root(pack(position)), Meter(Budget()))
    if won := planner.run(positions):
        assert replay(position, line_to(won)).won
    return planner, won


def winners(start, following, is_goal, limit):
    """Whether each position that can follow `start` can be won. Empty if there are too many."""
    before, pending = {start: []}, [start]
    while pending:
        for after in following(position := pending.pop()):
            if after not in before:
                pending.append(after)
            before.setdefault(after, []).append(position)
        if len(before) > limit:
            return {}
    found, pending = dict.fromkeys(before, False), list(filter(is_goal, before))
    while pending:
        if not found[position := pending.pop()]:
            found[position] = True
            pending += before[position]
    return found


def compare_with_unpruned_search(variant, seeds, limit=500):
    outcomes = Counter()
    for seed in seeds:
        position = ending(variant, seed, 7 + seed % 12)
        whole, pruned = Tree(position, Pruning.NONE), Tree(position, Pruning.KEEPS_A_WIN)

        def following(state, tree=whole):
            """With cards coming back without limit, there would be no end to it."""
            fewest = sum(tree.start[HOME]) - 1
            return [after for after, _ in tree.steps(state) if sum(after[HOME]) >= fewest]

        found = winners(whole.start, following, is_won, limit)
        by_key = {}
        for state, can_win in found.items():
            assert by_key.setdefault(pruned.key(state), can_win) is can_win, position.layout()
        for state in list(found)[:: 1 + len(found) // 10]:
            planner = Planner(position.variant, root(state), Meter(Budget()))
            won = planner.run(5000)
            assert not (planner.proved_lost if found[state] else won), position.layout()
            outcomes.update(won=bool(won), lost=planner.proved_lost)
    return outcomes


class Witness(Planner):
    """Notes each position of the abstraction that it gives up."""

    def _search(self, layout, held, node):
        blame = super()._search(layout, held, node)
        if not self.is_hopeful:
            self.given_up.append(layout)
        return blame


def compare_with_every_order(positions, limit=1000):
    """Try every move from each position that was given up, though the game had hope at first."""
    checked = 0
    for position in positions:
        planner = Witness(position.variant, root(pack(position)), Meter(Budget()))
        planner.given_up = []
        planner.run(300)
        abstraction, seen = Abstraction(position.variant, pack(position)), set()
        pending = planner.given_up[::-1] if planner.is_hopeful else []
        while pending and len(seen) < limit:
            if (layout := pending.pop()) not in seen:
                seen.add(layout)
                assert layout[2] != PACK, position.layout()
                builds, sends, _, _ = abstraction.choices(layout)
                pending += (abstraction.after(layout, card, False) for card in each(builds))
                pending += (abstraction.after(layout, card, True) for card in each(sends))
        checked += len(seen.intersection(planner.given_up))
    return checked


@pytest.mark.long
@planned_games
def test_verdicts_agree_with_unpruned_search(variant):
    outcomes = compare_with_unpruned_search(variant, range(50))
    assert min(outcomes["won"], outcomes["lost"]) >= 5


@pytest.mark.long
@planned_games
def test_holding_and_skipping_moves_loses_no_win_of_the_abstraction(variant):
    endings = (ending(variant, seed, 28 + seed % 25) for seed in range(100))
    assert compare_with_every_order(endings) >= 10


@pytest.mark.parametrize("id", ["klondike", "klondike-3", "usk", "yukon", "yukonic-plague"])
def test_no_position_of_a_won_game_is_called_lost(id):
    for seed, line in shipped_deals(id)[:3]:
        positions = list(accumulate(parse_moves(line), apply, initial=deal(VARIANTS[id], seed)))
        for position in positions[::7]:
            assert position.redeals_left or not planned(position, 1)[0].proved_lost


@pytest.mark.parametrize("takes_back", [True, False])
def test_a_win_that_needs_a_card_back_is_lost_only_where_none_comes_back(takes_back):
    heights = {"C": 10, "D": 13, "H": 13, "S": 13}
    piles = {f"f{at}": whole_suit(suit)[: heights[suit]] for at, suit in enumerate(SUITS, 1)}
    variant = changed(narrowed(KLONDIKE, 3), takes_back=takes_back)
    position = Position.of(variant, piles | {"t1": ["<JC>", "<KC>", "QC"]})
    assert planned(position)[0].proved_lost is not takes_back


def test_a_card_that_fails_on_a_parent_may_still_go_home():
    """The Five of Diamonds must leave the last black Six to a Five that comes back from home."""
    piles = {
        "t1": "<JC> 7S QC TH 6H",
        "t2": "<5S> <9H> <KH> <JS> 6D",
        "t3": "TC 9C TD KC 4H",
        "t4": "<5D> <5C> <KD> <4D> 6S",
        "t5": "<TS> 5H QH AH 3H",
        "t6": "<2S> <7H> 9D KS 4S",
        "t7": "<8H> <9S> <JD> <JH> QD",
        "t8": "AS 7C 6C 8D",
        "f1": "AC 2C 3C 4C",
        "f2": "AD 2D 3D",
        "s": "<8S> <QS> <3S> <7D> <8C>",
        "w": "2H",
    }
    layout = {name: cards.split() for name, cards in piles.items()}
    position = Position.of(narrowed(KLONDIKE, 8), layout)
    assert compare_with_every_order([position], limit=5000)
