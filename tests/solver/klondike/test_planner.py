"""The planner calls nothing lost that can be won."""

from collections import Counter
from dataclasses import replace
from itertools import accumulate
from random import Random

import pytest

from solitaire.engine import VARIANTS, Position, Stock, apply, deal, parse_moves
from solitaire.engine.cards import SUITS, face_down, whole_suit
from solitaire.engine.effects import settle
from solitaire.solver.deals.shipped import shipped_deals
from solitaire.solver.klondike.abstraction import Abstraction
from solitaire.solver.klondike.free_parents import each
from solitaire.solver.klondike.planner import Planner
from solitaire.solver.search.budget import Budget, Meter
from solitaire.solver.search.card_sets import PACK
from solitaire.solver.search.dominance import Pruning
from tests.support.searches import searched
from tests.support.small_games import narrowed
from tests.support.tables import changed

KLONDIKE = VARIANTS["klondike"]
GAMES = [
    *(VARIANTS[id] for id in ("klondike", "klondike-3", "usk", "yukonic-plague")),
    changed(KLONDIKE, id="draw-two-with-no-return", draw=2, takes_back=False),
    *(VARIANTS[id] for id in ("klondike-vegas-3", "northwest-territory")),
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


def is_lost(position, positions=5000):
    return Planner(position, Meter(Budget())).run(positions)


def compare_with_unpruned_search(variant, seeds):
    outcomes = Counter()
    for seed in seeds:
        position = ending(variant, seed, 7 + seed % 12)
        won, lost = searched(position, Pruning.NONE, 3000), is_lost(position)
        assert not (won and lost), position.layout()
        outcomes.update(won=bool(won), lost=lost)
    return outcomes


class Witness(Planner):
    """Notes each position of the abstraction that it gives up."""

    def _search(self, layout, held):
        blame = super()._search(layout, held)
        self.given_up.append(layout)
        return blame


def compare_with_every_order(positions, limit=1000):
    """Try every move from each position that was given up, though the game had hope at first."""
    checked = 0
    for position in positions:
        planner = Witness(position, Meter(Budget()))
        planner.given_up = []
        planner.run(300)
        abstraction, seen = Abstraction(position), set()
        pending = planner.given_up[::-1] if planner.gave_up else []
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
    outcomes = compare_with_unpruned_search(variant, range(300))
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
            assert position.redeals_left or not is_lost(position, 1)


@pytest.mark.parametrize("takes_back", [True, False])
def test_a_win_that_needs_a_card_back_is_lost_only_where_none_comes_back(takes_back):
    heights = {"C": 10, "D": 13, "H": 13, "S": 13}
    piles = {f"f{at}": whole_suit(suit)[: heights[suit]] for at, suit in enumerate(SUITS, 1)}
    variant = changed(narrowed(KLONDIKE, 3), takes_back=takes_back)
    position = Position.of(variant, piles | {"t1": ["<JC>", "<KC>", "QC"]})
    assert is_lost(position) is not takes_back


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
