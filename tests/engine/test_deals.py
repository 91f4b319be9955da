import json
from hashlib import sha256
from pathlib import Path

import pytest

from solitaire.engine import VARIANTS, apply, deal, legal_moves
from solitaire.engine.cards import count_face_down, face_up
from tests.support.tables import FIRST_TWENTY, first_twenty, shows

# Tableau piles, their face-down cards, reserve piles, the stock, and foundations.
OPENINGS = {
    "ukrainian ukrainian-wrap": ("7 7 7 7 8 8 8", "0 1 2 3 4 5 6", "", 0, 4),
    "ukrainian-classic yukon russian": ("1 6 7 8 9 10 11", "0 1 2 3 4 5 6", "", 0, 4),
    "usk usk-relaxed": ("8 8 8 7 6 5 4 3 2 1", "", "", 0, 4),
    "yukonic-plague": ("6 6 6 6 6 6 3", "2 2 2 2 2 2 0", "13", 0, 4),
    "yukonic-plague-classic": ("1 4 5 6 7 8 8", "0 2 2 2 2 2 2", "13", 0, 4),
    "queen-victoria queen-victoria-relaxed": ("1 2 3 4 5 6 7 8 9", "", "", 59, 8),
    "queen-victoria-classic": ("1 2 3 4 5 6 7 8 9", "", "1 1 1 1 1 1 1", 0, 4),
    "lasker lasker-classic": ("6 6 5 5 5 5 5 5 5 5", "", "", 0, 4),
    "freecell": ("7 7 7 7 6 6 6 6", "", "", 0, 4),
    "klondike klondike-3": ("1 2 3 4 5 6 7", "0 1 2 3 4 5 6", "", 24, 4),
    "spider spider-2 spider-1": ("6 5 5 6 5 5 6 5 5 6", "5 4 4 5 4 4 5 4 4 5", "", 50, 8),
}
OPENING = {id: opening for ids, opening in OPENINGS.items() for id in ids.split()}
MOVE_TREES = json.loads((Path(__file__).parent / "move_trees.json").read_text())


def numbers(text):
    return [int(word) for word in text.split()]


def dealt_order(position):
    rows = [pile[row] for row in range(11) for pile in position.tableau if row < len(pile)]
    reserve = [card for name in position.variant.reserve_piles for card in position[name]]
    stock = position.layout().get("s", [])
    return [face_up(card) for card in rows + reserve + stock[::-1]]


def lines(position, depth):
    moves = legal_moves(position)
    if depth == 1:
        return len(moves)
    return sum(lines(apply(position, move), depth - 1) for move in moves)


def test_the_released_games_are_all_there():
    assert set(OPENING) == set(FIRST_TWENTY) <= set(VARIANTS)


@first_twenty
def test_a_deal_has_its_games_shape(variant):
    tableau, hidden, reserve, stock, foundations = OPENING[variant.id]
    position = deal(variant, "1")
    assert list(map(len, position.tableau)) == numbers(tableau)
    assert list(map(count_face_down, position.tableau)) == (
        numbers(hidden) or [0] * len(position.tableau)
    )
    assert [len(position[name]) for name in variant.reserve_piles] == numbers(reserve)
    assert position.visible().get("s", []) == [None] * stock
    assert position.foundations == ((),) * foundations
    assert sum(pile.count(None) for pile in position.visible().values()) == position.hidden + stock


@first_twenty
@pytest.mark.parametrize("seed", ["1", "ms0", "ms1000001", "ms01", "Zoë ♠"])
def test_anyone_can_repeat_the_shuffle(variant, seed):
    suits = {"spider-2": "CH", "spider-1": "C"}.get(variant.id, "CDHS")
    size = 13 * OPENING[variant.id][-1]
    order = sorted(range(size), key=lambda i: sha256(f"{seed}:{i}".encode()).hexdigest())
    pack = ["A23456789TJQK"[i % 13] + suits[i // 13 % len(suits)] for i in order]
    assert dealt_order(deal(variant, seed)) == pack


@pytest.mark.parametrize(
    ("variant_id", "seed", "first_pile"),
    [
        ("ukrainian", "1", "5H TH KS QH JD TC 7H"),
        ("usk", "1", "5H 8H 6C 4C 3H KC 6D 2D"),
        ("yukonic-plague", "1", "<5H> <TH> KS QH 4C JC"),
        ("lasker", "1", "5H 8H 3C 9S KC AH"),
        ("spider", "1", "<8D> <2H> <8H> <QD> <8D> 6H"),
        ("spider-2", "1", "<8H> <2C> <8C> <QH> <8H> 6C"),
        ("freecell", "1", "5H QS 9C QD 4D KC 7S"),
        ("freecell", "ms1", "JD KD 2S 4C 3S 6D 6S"),
        ("freecell", "ms617", "7D TD TH KD 4C 4S JD"),
        ("freecell", "ms11982", "AH 3D KD JC 6C JD KC"),
        ("freecell", "ms1000000", "2D 9C KD JD 3H TC TS"),
    ],
)
def test_pinned_deals_never_change(variant_id, seed, first_pile):
    assert shows(deal(VARIANTS[variant_id], seed), "t1") == first_pile


def test_microsofts_numbers_are_plain_seeds_in_other_games():
    usk = dealt_order(deal(VARIANTS["usk"], "ms1"))
    assert usk == dealt_order(deal(VARIANTS["yukon"], "ms1"))
    assert usk != dealt_order(deal(VARIANTS["freecell"], "ms1"))


def test_a_seed_that_is_not_utf_8_still_deals():
    assert len(set(dealt_order(deal(VARIANTS["usk"], "\udcff")))) == 52


@pytest.mark.long
@first_twenty
def test_the_move_tree_keeps_its_size(variant):
    """The number of legal lines of each length, from one move up, for three seeds."""
    for seed, counts in MOVE_TREES[variant.id].items():
        opening = deal(variant, seed)
        assert [lines(opening, depth + 1) for depth in range(len(counts))] == counts
