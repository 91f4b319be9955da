import doctest
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import solitaire.engine
from solitaire.engine import VARIANTS, BadDefinition, describe, find_variant
from tests.support.shared import shared_text
from tests.support.tables import FIRST_TWENTY, changed, every_variant

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("game", "changes", "fault"),
    [
        ("usk", {"colour": "red"}, "colour: No rule has that name"),
        ("usk", {"tableau": None}, "tableau: This must be a list"),
        ("usk", {"tableau": [1] * 53}, "tableau: There can be at most 52 piles"),
        ("usk", {"tableau": [8, True]}, "tableau: A pile has from 0 to 104"),
        ("usk", {"builds": ["in_suit"]}, "builds: .*in_suit, alternate_colours"),
        ("usk", {"wraps": 1}, "wraps: .*true or false"),
        ("klondike", {"passes": 0}, "passes: .*from 1 to 9, or no limit.*unlimited"),
        ("klondike", {"draw": 0}, "draw: Choose a whole number from 1"),
        ("spider", {"suits": "CDH"}, "suits: .*one, two or four suits"),
        ("spider", {"suits": "CC"}, "suits: .*one, two or four suits"),
        ("bisley", {"foundations": [{"to": "K"}]}, "foundations: .*only a suit, a first rank"),
        ("pyramid", {"covers": {"t2": ["w"]}}, "covers: .*cards of the tableau"),
        ("usk", {"tableau": []}, "tableau: A game needs at least one"),
        ("yukon", {"face_down": (0, 1)}, "face_down: Give one number for each pile"),
        ("yukon", {"face_down": (1,) * 7}, "face_down: A pile must have more cards"),
        ("usk", {"tableau": (30, 30)}, "tableau: .*needs 60 cards"),
        ("usk", {"tableau": (8, 8, 8, 7, 6, 5, 4, 1)}, "stock: .*only 47 of the 52"),
        ("klondike", {"reserve": (24,)}, "stock: .*none is left for a stock"),
        ("spider-1", {"any_foundation": False}, "suits: .*any foundation"),
        ("usk", {"any_foundation": True}, "any_foundation: .*remove whole suits"),
        ("ukrainian", {"chosen_base": True}, "chosen_base: .*one card at a time"),
        ("lasker", {"takes_back": True}, "takes_back: Cards cannot come back"),
        ("usk", {"clears": "run_on_top"}, "builds: .*could never be built"),
        ("freecell", {"lifts": "group"}, "supermoves: "),
        ("spider", {"draw": 3}, "draw: .*onto a waste"),
        ("klondike", {"redeals": 1}, "redeals: .*must start there"),
        ("yukon", {"deals": "when_no_move_is_left"}, "deals: .*no stock and no redeal"),
        ("klondike", {"deals": "when_no_move_is_left"}, "deals: .*turned at any time"),
        ("klondike", {"deals": "never"}, "deals: Nothing would ever bring"),
        ("spider", {"microsoft_deals": True}, "microsoft_deals: .*use one deck"),
        ("pyramid", {"covers": {"t1": ["t2"]}}, "covers: .*earlier cards"),
        ("pyramid", {"builds": "any_suit"}, "builds: .*nothing can be built"),
        ("pyramid", {"clears": "card_by_card"}, "pairs: "),
        ("monte-carlo", {"columns": 4}, "columns: The piles do not fill whole rows"),
        ("canfield", {"refills": ["r2"]}, "refills: .*does not have"),
        ("klondike", {"reserve": [1, 1], "refills": ["r1", "s", "r2"]}, "refills: .*one after"),
        ("canfield", {"chosen_base": False}, "starts_home: .*sets the rank"),
        ("raglan", {"starts_home": ["AC", "AD", "AH", "5S"]}, "starts_home: .*has no foundation"),
        (
            "raglan",
            {"starts_home": ["AC", "AD", "AH", "AH"]},
            "starts_home: .*more often than the pack",
        ),
        ("bristol", {"foundations": [{}] * 3}, "foundations: .*a place for every card"),
        ("shamrocks", {"pile_limit": 2}, "pile_limit: "),
        ("gaps", {"fills": "anything"}, "fills: .*in a grid"),
        ("gaps", {"lifts": "group"}, "clears: Putting rows in order needs"),
        ("gaps", {"scoring": "money"}, "scoring: "),
        ("freecell", {"foundations": [{"suit": "C"}] * 4}, "foundations: .*place for every card"),
        ("bisley", {"fills": "last_rank"}, "fills: .*start from the same one"),
        ("scorpion", {"stock": "waste", "pile_limit": 12}, "pile_limit: .*whole suit"),
        ("scorpion", {"lifts": "nothing"}, "lifts: A whole suit cannot be built"),
        ("fourteen-out", {"tableau": [52]}, "tableau: .*at least two piles"),
        ("monte-carlo", {"deals": "when_no_pile_is_empty"}, "deals: .*could never be dealt"),
        ("pyramid", {"face_down": [1] * 28}, "face_down: .*unless another lies on it"),
        ("pyramid", {"covers": {"t2": ["t1"], "t3": ["t1", "t2"]}}, "covers: .*the row before"),
    ],
)
def test_rules_that_cannot_hold_are_refused_with_the_field_and_the_cause(game, changes, fault):
    with pytest.raises(BadDefinition, match=f"^{fault}"):
        changed(VARIANTS[game], **changes)


def test_every_game_of_the_shared_catalogue_is_here_with_the_same_fields():
    rows = json.loads(shared_text("catalogue.json"))
    for row in rows:
        game = VARIANTS[row["id"]]
        labels = {"id": game.id, "name": game.name, "family": game.family}
        assert {**labels, "also_called": list(game.also_called), **game.fields} == row
    assert len(VARIANTS) == len(rows) + len(FIRST_TWENTY)


def test_only_the_engine_and_the_solver_read_rule_fields():
    sources = (
        path for top in ("games", "leaderboard", "solitaire") for path in (ROOT / top).rglob("*")
    )
    readers = {
        path.relative_to(ROOT).as_posix()
        for path in sources
        if path.suffix in (".py", ".html") and re.search(r"\w\.definition\b", path.read_text())
    }
    outside = {
        path for path in readers if not path.startswith(("solitaire/engine/", "solitaire/solver/"))
    }
    # These show, store, compare or edit a game's rules, and play nothing by them.
    keepers = ("games/variants/", "games/migrations/", "solitaire/web/editor/")
    assert {path for path in outside if not path.startswith(keepers)} == set()


@every_variant
def test_a_game_is_found_by_its_id_or_name_in_any_case(variant):
    spellings = (
        variant.id,
        variant.id.upper().replace("-", " "),
        f" {variant.name.lower()} ",
        *variant.also_called,
    )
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
