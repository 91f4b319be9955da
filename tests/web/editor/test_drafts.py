import random

import pytest

from solitaire.engine import VARIANTS, custom_variant, same_rules
from solitaire.web.editor.controls import USUAL, Choice, Switch, controls_for, why_unused
from solitaire.web.editor.drafts import drafts
from solitaire.web.editor.rules import DEFAULTS, rules_of, without_defaults


def edited(id, **edits):
    controls = controls_for(VARIANTS[id])
    *_, draft = drafts(VARIANTS[id], [(controls[name], str(text)) for name, text in edits.items()])
    return draft


@pytest.mark.parametrize(
    ("id", "edits", "expected"),
    [
        ("klondike", {"piles": 8}, {"tableau": [*range(1, 9)], "face_down": [*range(8)]}),
        ("klondike", {"piles": 3}, {"tableau": [1, 2, 3], "face_down": [0, 1, 2]}),
        ("freecell", {"piles": 10}, {"tableau": [6, 6] + [5] * 8, "stock": "none"}),
        ("freecell", {"decks": 2}, {"tableau": [13] * 8, "microsoft_deals": False}),
        ("freecell", {"stock": "waste", "draw": 3}, {"tableau": [5] * 8, "draw": 3}),
        ("freecell", {"tableau": "4 4, 4"}, {"tableau": [4, 4, 4], "stock": "waste"}),
        ("freecell", {"builds": "any_card"}, {"supermoves": False}),
        ("eight-off", {"cells": 2}, {"cells_dealt": 2, "tableau": [7, 7] + [6] * 6}),
        ("golf", {"builds": "any_suit"}, {"lifts": "one_card"}),
        ("calculation", {"draw": 3}, {"turns_itself": False, "deals": "any_time"}),
        ("klondike", {"draw": 3, "stock": "none"}, {"draw": 1, "passes": 1}),
        ("golf", {"covers": "pyramid"}, {"tableau": [1] * 28}),
        ("freecell", {"covers": "pyramid"}, {"builds": "nothing", "stock": "waste"}),
        ("spider", {"clears": "pairs", "covers": "tripeaks"}, {"stock": "waste"}),
        ("monte-carlo", {"covers": "pyramid"}, {"columns": None, "stock": "waste"}),
        ("golf", {"clears": "pairs"}, {"pairs": 13, "stock": "waste"}),
        ("monte-carlo", {"columns": 4}, {"tableau": [1] * 16, "stock": "closes_up"}),
        ("pyramid", {"columns": 7}, {"tableau": [1] * 28, "covers": {}}),
        ("klondike", {"columns": 13}, {"tableau": [1] * 39, "face_down": []}),
        ("canfield", {"reserve": 0}, {"reserve": [], "refills": []}),
        ("klondike", {"face_down": 0}, {"face_down": []}),
        ("freecell", {"tableau": "２６　２６"}, {"tableau": [26, 26]}),
        ("klondike", {"supermoves": "on", "lifts": "one_card"}, {"supermoves": True}),
    ],
)
def test_other_fields_follow_an_edit(id, edits, expected):
    draft = edited(id, **edits)
    assert draft.fault is None
    assert {name: draft.rules[name] for name in expected} == expected


@pytest.mark.parametrize("id", ["klondike", "freecell", "yukon", "usk", "canfield", "cruel"])
def test_every_usual_choice_just_works(id):
    rules = rules_of(VARIANTS[id])
    for control in USUAL:
        for text in () if why_unused(control.name, rules) else control.options:
            draft = edited(id, **{control.name: text})
            assert (draft.fault, control.write(draft.rules)) == (None, text), control.name


def test_every_game_in_columns_takes_a_pile_more_or_fewer():
    for game in VARIANTS.values():
        if not why_unused("piles", rules_of(game)) and game.definition.goal != "aces_left":
            for count in len(game.tableau_piles) - 1, len(game.tableau_piles) + 1:
                draft = edited(game.id, piles=count)
                assert (draft.fault, len(draft.variant.tableau_piles)) == (None, count), game


def test_the_controls_hold_every_field_of_every_game():
    for game in VARIANTS.values():
        rules, controls = rules_of(game), controls_for(game)
        assert controls.keys() == {"piles", *DEFAULTS}
        for name in DEFAULTS:
            assert controls[name].read(controls[name].write(rules))[name] == rules[name]
        assert same_rules(custom_variant(without_defaults(rules))), game


def test_a_fault_stays_with_the_edit_that_caused_it():
    draft = edited("spider", builds="alternate_colours", cells=2)
    assert draft.fault.control == "builds"
    assert draft.variant is VARIANTS["spider"]
    assert edited("klondike", tableau="seven", cells=2).fault.control == "tableau"


def test_any_edits_end_in_a_game_or_a_fault():
    chance = random.Random(26)
    for game in VARIANTS.values():
        edits = []
        for control in chance.sample(list(controls_for(game).values()), 5):
            texts = ["", "0", "3 3 3", "0 0 9", "999", "1 " * 60]
            texts = list(control.options) if isinstance(control, Choice) else texts
            edits += [(control, "on" if isinstance(control, Switch) else chance.choice(texts))]
        for draft in drafts(game, edits):
            assert draft.fault or rules_of(draft.variant) == draft.rules, (game, edits)
