import json
import pickle
import subprocess
import sys
from dataclasses import asdict

import pytest

from solitaire.engine import (
    VARIANTS,
    BadDefinition,
    custom_variant,
    deal,
    definition_of,
    describe,
    same_rules,
)
from tests.support.tables import changed

THREE_CELLS = {**VARIANTS["freecell"].fields, "cells": 3}


@pytest.mark.parametrize("definition", [None, [], "klondike", 7, [("tableau", [52])]])
def test_rules_must_be_an_object(definition):
    with pytest.raises(BadDefinition, match=r"^definition: "):
        custom_variant(definition)


@pytest.mark.parametrize("label", ["id", "name", "family", "rule_set_of", "notes", "also_called"])
def test_rules_cannot_bring_labels(label):
    with pytest.raises(BadDefinition, match=f"^{label}: "):
        custom_variant({**THREE_CELLS, label: "klondike"})


def test_a_shipped_games_id_cannot_be_taken():
    with pytest.raises(BadDefinition, match=r"^id: "):
        custom_variant(THREE_CELLS, id="freecell")


def test_a_game_keeps_its_rules_when_the_dictionary_is_changed():
    definition = {"tableau": [26, 26]}
    variant = custom_variant(definition)
    definition["tableau"].append(0)
    assert variant.fields == {"tableau": [26, 26]}


def test_every_shipped_game_can_be_copied_and_is_recognised():
    for shipped in VARIANTS.values():
        spelt_out = {**definition_of(shipped), **asdict(shipped.definition)}
        for definition in definition_of(shipped), json.loads(json.dumps(spelt_out, sort_keys=True)):
            copy = custom_variant(definition)
            assert same_rules(copy) is shipped
            assert deal(copy, "1").piles == deal(shipped, "1").piles
            assert (describe(copy), copy.look) == (describe(shipped), shipped.look)


def test_defaults_may_be_spelt_in_any_way():
    homes = [{"suit": suit, "from": "A", "step": 1} for suit in "CDHS"]
    spelt = {"cells": 4, "face_down": [0] * 8, "foundations": homes, "microsoft_deals": False}
    assert same_rules(custom_variant(THREE_CELLS | spelt)) is VARIANTS["freecell"]
    assert same_rules(custom_variant(THREE_CELLS)) is None


def test_a_position_comes_back_equal_from_another_process_however_many_games_came_between():
    positions = [deal(custom_variant(THREE_CELLS), "1"), deal(VARIANTS["usk"], "1")]
    echo = "import pickle, sys; pickle.dump(pickle.load(sys.stdin.buffer), sys.stdout.buffer)"
    back = subprocess.check_output([sys.executable, "-c", echo], input=pickle.dumps(positions))
    for number in range(150):
        custom_variant({"tableau": [52]}, id=f"other-{number}")
    assert pickle.loads(back) == positions


def test_a_game_that_only_has_a_shipped_id_is_pickled_with_its_own_rules():
    lookalike = changed(VARIANTS["freecell"], cells=1)
    assert pickle.loads(pickle.dumps(lookalike)).cell_piles == ("c1",)


def test_a_redeal_cannot_gather_face_down_cards():
    with pytest.raises(BadDefinition, match=r"^redeals: "):
        custom_variant({**VARIANTS["yukon"].fields, "redeals": 1, "gathers": "row_by_row"})
