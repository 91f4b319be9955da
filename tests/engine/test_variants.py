import doctest
import json
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import solitaire.engine
from solitaire.engine import VARIANTS, BadDefinition, apply, describe, find_variant, from_layout
from solitaire.engine.lessons import lesson
from tests.support.shared import shared_text
from tests.support.tables import FIRST_TWENTY, changed, every_variant, somewhere

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("game", "changes", "fault"),
    [
        ("usk", {"colour": "red"}, "'colour': no rule has that name"),
        ("usk", {"tableau": None}, "tableau: it must be a list"),
        ("usk", {"tableau": [1] * 53}, "tableau: it must be a list of at most 52"),
        ("usk", {"tableau": [8, True]}, "tableau: .*each entry is a whole number from 0"),
        ("usk", {"builds": ["in_suit"]}, "builds: it must be in_suit or alternate_colours"),
        ("usk", {"wraps": 1}, "wraps: it must be true or false"),
        ("klondike", {"passes": 0}, "passes: .*from 1 to 9, or unlimited"),
        ("klondike", {"draw": 0}, "draw: it must be a whole number from 1"),
        ("spider", {"suits": "CDH"}, "suits: .*one, two or four of CDHS"),
        ("spider", {"suits": "CC"}, "suits: .*one, two or four of CDHS"),
        ("bisley", {"foundations": [{"to": "K"}]}, "foundations: .*keys are suit, from"),
        ("pyramid", {"covers": {"t2": ["w"]}}, "covers: .*a tableau pile"),
        ("usk", {"tableau": []}, "tableau: a game needs a tableau pile"),
        ("yukon", {"face_down": (0, 1)}, "face_down: it needs one number for each pile"),
        ("yukon", {"face_down": (1,) * 7}, "face_down: .*smaller than the pile"),
        ("usk", {"tableau": (30, 30)}, "tableau: .*more cards than the pack"),
        ("usk", {"tableau": (8, 8, 8, 7, 6, 5, 4, 1)}, "stock: 5 cards are left over"),
        ("klondike", {"reserve": (24,)}, "stock: no card is left for the stock"),
        ("spider-1", {"any_foundation": False}, "suits: .*need any_foundation"),
        ("usk", {"any_foundation": True}, "any_foundation: .*removing whole runs"),
        ("ukrainian", {"chosen_base": True}, "chosen_base: .*go home one by one"),
        ("lasker", {"takes_back": True}, "takes_back: .*cannot be taken back"),
        ("usk", {"clears": "run_on_top"}, "builds: a run in one suit could never be built"),
        ("freecell", {"lifts": "group"}, "supermoves: "),
        ("spider", {"draw": 3}, "draw: it needs a waste"),
        ("klondike", {"redeals": 1}, "redeals: .*must start there"),
        ("yukon", {"deals": "when_no_move_is_left"}, "deals: it needs a stock or a redeal"),
        ("klondike", {"deals": "when_no_move_is_left"}, "deals: a waste is turned at any time"),
        ("klondike", {"deals": "never"}, "deals: no card could ever leave the stock"),
        ("spider", {"microsoft_deals": True}, "microsoft_deals: .*use one deck"),
        ("pyramid", {"covers": {"t1": ["t2"]}}, "covers: .*lower numbers"),
        ("pyramid", {"builds": "any_suit"}, "builds: a place holds one card"),
        ("pyramid", {"clears": "card_by_card"}, "pairs: "),
        ("monte-carlo", {"columns": 4}, "columns: the piles do not fill whole rows"),
        ("canfield", {"refills": ["r2"]}, "refills: the game has no such pile"),
        ("canfield", {"chosen_base": False}, "starts_home: .*needs chosen_base"),
        ("raglan", {"starts_home": ["AC", "AD", "AH", "5S"]}, "starts_home: no foundation takes"),
        ("raglan", {"starts_home": ["AC", "AD", "AH", "AH"]}, "starts_home: the pack lacks a card"),
        ("bristol", {"foundations": [{}] * 3}, "foundations: they cannot hold the whole pack"),
        ("shamrocks", {"pile_limit": 2}, "pile_limit: "),
        ("gaps", {"fills": "anything"}, "clears: rows need"),
    ],
)
def test_rules_that_cannot_hold_are_refused_with_the_field_and_the_cause(game, changes, fault):
    with pytest.raises(BadDefinition, match=f"^{fault}"):
        changed(VARIANTS[game], **changes)


@pytest.mark.long
def test_any_mixture_of_fields_is_refused_or_can_be_played_and_explained():
    chance, rows, accepted = Random(1), [each.fields for each in VARIANTS.values()], 0
    values = sorted({(name, json.dumps(value)) for row in rows for name, value in row.items()})
    for _ in range(4000):
        changes = {name: json.loads(value) for name, value in chance.sample(values, 2)}
        try:
            variant = changed(chance.choice(list(VARIANTS.values())), **changes)
        except BadDefinition:
            continue
        accepted += 1
        end = somewhere(variant, accepted, 25)
        assert from_layout(variant, end.layout()).piles == end.piles, variant.fields
        assert describe(variant)
        assert all(
            apply(each.start, each.move) != each.start or not each.move.target
            for each in lesson(variant)
        )
    assert accepted > 200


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
    assert outside == {
        "games/variants/documents.py"
    }  # which shows them, and decides nothing by them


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
