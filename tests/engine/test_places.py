from itertools import combinations

import pytest

from solitaire.engine import VARIANTS, BadDefinition, compile_variant, deal
from solitaire.engine.places import CARD_HEIGHT, Fan, arrangements, spread

INVENTED = [
    {"tableau": [52]},
    {"tableau": [2] * 52, "decks": 2},
    {"tableau": [1] * 20, "reserve": [2] * 16},
    {"tableau": [4], "cells": 16, "reserve": [1] * 16, "stock": "waste", "draw": 3},
    {
        "tableau": [1] * 6,
        "stock": "waste",
        "covers": {"t4": ["t1", "t2"], "t5": ["t3"], "t6": ["t4"]},
    },
    {"tableau": [1] * 4, "stock": "waste", "columns": 2},
    *(
        {"tableau": tableau, "stock": "waste", "arrangement": look}
        for look in ("fans", "centre", "wings", "cross", "clock")
        for tableau in ([3], [2] * 7)
    ),
]


def invented(fields):
    return compile_variant({"id": "mine", "name": "Mine", **fields})


def room(place):
    right = place.x + 1 + place.reach * (place.fan is Fan.RIGHT)
    return place.x, place.y, right, place.y + CARD_HEIGHT + place.reach * (place.fan is Fan.DOWN)


def assert_room_for_every_pile(variant):
    for table in arrangements(variant):
        case = (variant.id, variant.fields, table.name)
        assert set(table.places) - {"s"} == set(variant.piles) - {"s"}, case
        for left, top, right, bottom in map(room, table.places.values()):
            assert min(left, top, table.width - right, table.height - bottom) > -0.01, case
        for one, other in combinations(table.places.values(), 2):
            a, b = room(one), room(other)
            meet = a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
            assert not meet or (one.overlaps and other.overlaps and a != b), case


def test_every_pile_has_room_of_its_own_on_every_table():
    for variant in (*VARIANTS.values(), *map(invented, INVENTED)):
        assert_room_for_every_pile(variant)


@pytest.mark.parametrize("id", ["pyramid", "triangle", "tripeaks"])
def test_cards_overlap_those_that_they_cover_and_no_others_in_the_row_before(id):
    variant = VARIANTS[id]
    places = arrangements(variant)[0].places
    for name in variant.tableau_piles:
        here = places[name]
        over = [
            other
            for other, at in places.items()
            if at.overlaps and abs(at.x - here.x) < 1 and 0 < at.y - here.y < 1
        ]
        assert tuple(over) == variant.rules[name].covered_by


def test_a_cleared_place_of_a_pyramid_has_no_outline_but_a_gap_in_a_grid_has():
    def outlines(id):
        piles = deal(VARIANTS[id], "1").visible() | {"t25": [], "f1": ["AS"], "w": ["2S"]}
        return sum(each.empty for each in spread(arrangements(VARIANTS[id])[0], piles))

    assert (outlines("pyramid"), outlines("monte-carlo")) == (0, 1)


def test_the_clock_ends_with_its_queen_at_twelve():
    places = arrangements(VARIANTS["grandfathers-clock"])[0].places
    assert min((name for name in places if name[0] == "f"), key=lambda name: places[name].y) == "f8"


def test_a_redeal_has_a_place_to_tap():
    has_one = ["s" in arrangements(VARIANTS[id])[0].places for id in ("usk", "cruel", "fan")]
    assert has_one == [True, True, False]


def test_an_arrangement_is_a_label_and_no_rule():
    assert "arrangement" not in VARIANTS["fan"].fields
    with pytest.raises(BadDefinition, match=r"arrangement: .*one of these: columns, fans"):
        invented({"tableau": [52], "arrangement": "spiral"})
