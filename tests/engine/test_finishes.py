"""Certain wins and dead games, neither of which tells of an unseen card."""

import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire.engine import VARIANTS, Position, is_stuck, replay
from solitaire.engine.cards import RANKS, SUITS, face_down, whole_suit
from solitaire.engine.dead_ends import is_dead
from solitaire.engine.finishes import certain_finish
from solitaire.engine.safe_moves import safe_moves
from tests.support.small_games import EVERY_GAME, fewest_moves, narrowed, small_ending
from tests.support.tables import seeded, table, up_to

FOUR_LEFT = {"f1": up_to("KC"), "f2": up_to("KD"), "f3": up_to("KH"), "f4": up_to("9S")}

seeds = st.integers(0, 10**9)
every_game = pytest.mark.parametrize("variant", EVERY_GAME, ids=lambda variant: variant.id)


def all_face_up(game, chance):
    """A Klondike whose tableau is in order, with up to 24 cards in the stock and the waste."""
    heights = {suit: chance.randrange(13) for suit in SUITS}
    piles = {f"f{n}": whole_suit(suit)[: heights[suit]] for n, suit in enumerate(SUITS, 1)}
    left = [card for suit in SUITS for card in whole_suit(suit)[heights[suit] :]]
    chance.shuffle(left)
    turned, talon = sorted(chance.randint(0, 24) for _ in range(2))
    piles |= {"w": left[:turned], "s": [face_down(card) for card in left[turned:talon]]}
    for card in sorted(left[talon:], key=lambda card: -RANKS.index(card[0])):
        piles.setdefault(f"t{chance.randint(1, 7)}", []).append(card)
    return Position.of(VARIANTS[game], piles)


def twin_of(position, unseen, chance):
    """The same to look at: the tableau's face-down cards and the stock's unseen ones are mixed."""
    places = [
        (name, index)
        for name in position.variant.piles
        for index, card in enumerate(position[name])
        if card[0] == "<" and (name != "s" or index < unseen)
    ]
    piles = position.layout()
    cards = chance.sample([piles[name][index] for name, index in places], len(places))
    for (name, index), card in zip(places, cards, strict=True):
        piles[name][index] = card
    return position.with_piles({name: tuple(pile) for name, pile in piles.items()})


def said_of(position, unseen):
    return certain_finish(position, unseen), is_dead(position, unseen), safe_moves(position)


@seeded(100)
@given(seeds)
def test_a_draw_of_one_is_finished_however_the_stock_lies(seed):
    position = all_face_up("klondike", chance := random.Random(seed))
    unseen = chance.randint(0, len(position["s"]))
    while not position.won:
        finish = certain_finish(position, unseen)
        position = replay(position, finish.moves)
        assert finish.wins == position.won
        assert finish.wins or len(position["s"]) == unseen - 1
        unseen -= 1


@pytest.mark.parametrize("game", ["klondike", "klondike-3"])
@seeded(100)
@given(seeds)
def test_a_finish_is_the_same_however_the_unseen_cards_lie(game, seed):
    position = all_face_up(game, chance := random.Random(seed))
    unseen = chance.randint(0, len(position["s"]))
    assert said_of(twin_of(position, unseen, chance), unseen) == said_of(position, unseen)


@pytest.mark.long
@every_game
@seeded(30)
@given(seed=seeds)
def test_in_any_game_what_is_said_is_true_and_tells_of_no_unseen_card(variant, seed):
    position = small_ending(narrowed(variant, 2 + seed % 3), seed, 7)
    chance = random.Random(seed)
    unseen = chance.randint(0, len(position["s"])) if "s" in variant.piles else 0
    finish, dead, _ = said = said_of(position, unseen)
    assert said_of(twin_of(position, unseen, chance), unseen) == said
    if finish:
        assert replay(position, finish.moves).won == finish.wins
    if dead:
        assert fewest_moves(position, limit=10**4) is None


def test_a_draw_of_three_is_finished_once_its_stock_has_been_seen():
    position = table("klondike-3", s="<QS> <TS> <JS> <KS>", **FOUR_LEFT)
    assert certain_finish(position, unseen=4) is None
    assert replay(position, certain_finish(position, unseen=0).moves).won


def test_a_draw_of_three_whose_cards_never_come_up_is_not():
    assert certain_finish(table("klondike-3", t1="KS", s="<QS> <JS> <TS>", **FOUR_LEFT), 0) is None


def spent(game, **piles):
    return replace(table(game, **piles), redeals_left=0)


def test_only_shuttles_and_no_redeal_is_dead_but_not_stuck():
    piles = {"t1": "9C 8H", "t2": "9S", "t3": "KD"}
    assert (is_dead(spent("usk", **piles), 0), is_stuck(spent("usk", **piles))) == (True, False)
    assert not is_dead(table("usk", **piles), 0)


def test_an_usk_whose_shuttles_reach_128_positions_is_dead_too():
    tableau = (
        "TD 6D 9H KS 6C, 2H 8D 9S JS 5D 5C, 4D 7S, 8C, KH AC QH JC TH, QS 2C 4C 3H, "
        "JD 9C 8H TC 9D 8S 7D 6S 5H 4S, 3S 7H 7C 6H 5S 4H 3C, KD QC JH TS, KC QD"
    )
    piles = {f"t{number}": cards for number, cards in enumerate(tableau.split(", "), 1)}
    assert is_dead(spent("usk", **piles, f2=up_to("3D"), f3="AH", f4=up_to("2S")), 0)


def test_a_shuttle_that_frees_a_card_keeps_a_game_alive():
    assert not is_dead(spent("usk", t1="9C 8H", t2="9S", f1=up_to("8C")), 0)


@pytest.mark.parametrize(
    ("stock", "unseen", "dead"), [("<2C>", 0, True), ("<2C>", 1, False), ("<8D>", 0, False)]
)
def test_klondike_is_dead_only_once_its_stock_is_known_to_be_no_help(stock, unseen, dead):
    assert is_dead(table("klondike", t1="9C 8H", t2="9S", s=stock), unseen) == dead
