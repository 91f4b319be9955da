import doctest
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import solitaire.engine
from solitaire.engine import VARIANTS, describe, find_variant
from solitaire.engine.definition import Builds, Clears, Deals, Lifts
from tests.support.tables import every_variant

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("game", "changes", "fault"),
    [
        ("usk", {"tableau": (52, 0)}, "every tableau and reserve pile needs a card"),
        ("yukon", {"face_down": (0, 1)}, "face_down needs one number for each pile"),
        ("yukon", {"face_down": (1,) * 7}, "smaller than the pile"),
        ("usk", {"tableau": (30, 30)}, "more cards than the pack"),
        ("usk", {"tableau": (8, 8, 8, 7, 6, 5, 4, 1)}, "5 cards are left over, with no stock"),
        ("klondike", {"reserve": (24,)}, "no card is left for the stock"),
        ("spider", {"suits": "CDH"}, "one, two or four of CDHS"),
        ("spider", {"suits": "CC"}, "one, two or four of CDHS"),
        ("spider-1", {"any_foundation": False}, "need any_foundation"),
        ("usk", {"any_foundation": True}, "for games that remove whole runs"),
        ("ukrainian", {"chosen_base": True}, "need cards that go home one by one"),
        ("lasker", {"takes_back": True}, "cannot be taken back"),
        ("usk", {"clears": Clears.RUN_ON_TOP}, "cannot be built in alternate colours"),
        ("spider", {"builds": Builds.ALTERNATE_COLOURS}, "cannot be built in alternate colours"),
        ("freecell", {"lifts": Lifts.GROUP}, "groups cannot move"),
        ("spider", {"draw": 3}, "needs a waste"),
        ("klondike", {"draw": 0}, "draw is at least 1"),
        ("klondike", {"redeals": 1}, "every card must start there"),
        ("yukon", {"deals": Deals.WHEN_NO_MOVE_IS_LEFT}, "needs a stock or a redeal"),
        ("klondike", {"deals": Deals.WHEN_NO_MOVE_IS_LEFT}, "turned at any time"),
        ("spider", {"microsoft_deals": True}, "use one deck"),
    ],
)
def test_rule_fields_that_contradict_each_other_are_refused(game, changes, fault):
    with pytest.raises(ValueError, match=f"The rules of {game} contradict each other: .*{fault}"):
        replace(VARIANTS[game], **changes)


@every_variant
def test_a_game_is_found_by_its_id_or_name_in_any_case(variant):
    spellings = (variant.id, variant.id.upper().replace("-", " "), f" {variant.name.lower()} ")
    assert {find_variant(text) for text in spellings} == {variant}


def test_an_unknown_name_finds_nothing():
    assert find_variant("chess") is find_variant("") is None


def test_games_that_differ_are_described_differently():
    assert len({tuple(describe(variant)) for variant in VARIANTS.values()}) == len(VARIANTS)


def test_the_example_in_the_docstring_runs():
    results = doctest.testmod(solitaire.engine)
    assert results.attempted > 0
    assert results.failed == 0


def test_the_engine_needs_no_installed_package():
    command = [sys.executable, "-S", "-c", "import solitaire.engine"]  # -S leaves them all out
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
