import json
import os
import subprocess
import sys

import pytest

from solitaire.engine import VARIANTS, IllegalMove, Position, deal, parse_moves, replay
from solitaire.engine.cards import whole_suit
from solitaire.solver import Budget, Verdict, shorten, solve
from solitaire.solver.deals.seed_filter import seed_filter
from tests.support.shared import shared_text
from tests.support.small_games import NEW_GAMES
from tests.support.tables import changed

JUDGED = [
    "usk",
    "ukrainian",
    "yukonic-plague",
    "queen-victoria",
    "queen-victoria-classic",
    "lasker",
    "klondike",
    "klondike-3",
]


def opening(id, seed):
    return deal(VARIANTS[id], seed)


@pytest.mark.long
@pytest.mark.parametrize("id", JUDGED)
def test_no_verdict_contradicts_the_reference(id):
    budget = Budget(positions=8000)
    for expected, seeds in json.loads(shared_text("verdicts.json"))[id].items():
        found = {solve(opening(id, seed), budget).verdict for seed in seeds}
        assert found - {Verdict.UNKNOWN} == ({expected} if seeds else set())


@pytest.mark.long
def test_no_verdict_contradicts_solvitaires():
    for id, judged in json.loads(shared_text("catalogue-verdicts.json")).items():
        for expected, seeds in judged.items():
            found = {solve(opening(id, seed), Budget(positions=8000)).verdict for seed in seeds}
            assert found - {Verdict.UNKNOWN} <= {expected}, id


def test_neither_the_server_nor_a_worker_loads_the_compiler():
    program = (
        "import django, sys; django.setup();"
        "import solitaire.server.asgi, solitaire.server.celery, solitaire.server.urls;"
        "print({'numba', 'numpy'} & sys.modules.keys())"
    )
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "tests.settings"}
    assert subprocess.check_output([sys.executable, "-c", program], env=environment) == b"set()\n"


def test_the_seed_filter_rejects_nearly_every_lasker_deal_but_no_winnable_one():
    is_hopeless = seed_filter(VARIANTS["lasker"])
    winnable = json.loads(shared_text("verdicts.json"))["lasker"]["winnable"]
    assert not any(map(is_hopeless, winnable))
    assert sum(is_hopeless(str(seed)) for seed in range(1000)) > 980


def test_the_seed_filter_leaves_other_rules_alone():
    wrapping = changed(VARIANTS["lasker"], wraps=True)
    assert not any(map(seed_filter(wrapping), map(str, range(20))))


@pytest.mark.long
def test_the_one_lost_microsoft_deal_is_proved_lost():
    result = solve(opening("freecell", "ms11982"), Budget(positions=10**6))
    assert (result.verdict, result.line) == (Verdict.UNWINNABLE, None)


@pytest.mark.parametrize("id", ["freecell", "klondike", "spider-2", "queen-victoria"])
def test_a_line_wins_in_the_engine(id):
    position = opening(id, "6")
    assert replay(position, solve(position, Budget(positions=50_000)).line).won


@pytest.mark.parametrize("variant", NEW_GAMES[:3] + NEW_GAMES[4:5], ids=lambda variant: variant.id)
def test_a_new_game_is_solved_from_its_fields(variant):
    results = (solve(deal(variant, str(seed)), Budget(positions=2000)) for seed in range(30))
    assert any(result.line for result in results)


def last_deal_of_one_suit(*piles):
    """Two suits are left, of which ten cards are still to be dealt."""
    layout = {f"t{at}": [rank + "C" for rank in pile] for at, pile in enumerate(piles, 1)}
    layout["s"] = [f"<{rank}C>" for rank in "2345A6789T"]
    done = 8 - sum(map(len, layout.values())) // 13
    layout |= {f"f{at + 1}": whole_suit("C") for at in range(done)}
    return Position.of(VARIANTS["spider-1"], layout)


def test_runs_are_split_to_fill_the_piles_for_a_deal():
    position = last_deal_of_one_suit("KQJT98", "KQJ", "765432", "A")
    assert solve(position, Budget(positions=3000)).verdict is Verdict.WINNABLE


def test_too_few_cards_to_fill_the_piles_for_a_deal_is_a_loss():
    assert (
        solve(last_deal_of_one_suit("KQ", "J"), Budget(positions=1)).verdict is Verdict.UNWINNABLE
    )


def test_a_budget_of_positions_is_kept_and_repeats_exactly():
    position = opening("spider", "1")
    assert solve(position, Budget(positions=100)).positions == 100
    position = opening("freecell", "ms1")
    assert solve(position, Budget(positions=5000)) == solve(position, Budget(positions=5000))


@pytest.mark.parametrize(
    "budget", [Budget(seconds=0), Budget(seconds=0.01), Budget(positions=0), Budget(memory_mb=1)]
)
def test_a_search_that_is_cut_short_says_unknown(budget):
    assert solve(opening("freecell", "ms11982"), budget).verdict is Verdict.UNKNOWN


def test_a_won_position_needs_no_moves():
    position = opening("freecell", "ms1")
    won = replay(position, solve(position, Budget(positions=5000)).line)
    for result in solve(won, Budget(positions=10)), shorten(won, [], Budget(positions=10)):
        assert (result.verdict, result.line, result.shortest) == (Verdict.WINNABLE, [], True)


def test_shortening_gives_a_shorter_win_without_calling_it_shortest():
    position = opening("freecell", "ms1")
    first = solve(position, Budget(positions=5000)).line
    result = shorten(position, first, Budget(positions=5000))
    assert len(result.line) < len(first)
    assert replay(position, result.line).won
    assert not result.shortest


def test_shortening_with_no_budget_returns_the_line():
    position = opening("freecell", "ms1")
    first = solve(position, Budget(positions=5000)).line
    assert shorten(position, first, Budget(seconds=0)).line == first


def test_shortening_refuses_a_line_that_does_not_win():
    position = opening("freecell", "ms1")
    with pytest.raises(ValueError, match="does not win"):
        shorten(position, parse_moves(["t1-c1"]), Budget(positions=10))
    with pytest.raises(IllegalMove):
        shorten(position, parse_moves(["t1-f"]), Budget(positions=10))
