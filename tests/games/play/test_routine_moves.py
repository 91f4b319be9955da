"""What a game's document says needs no thought."""

from itertools import permutations

from solitaire.engine.cards import DECK, whole_suit
from tests.support.games import ALMOST_WON, WIN, almost_won


def with_stock(guest, *stock, variant="klondike"):
    homes = {name: ALMOST_WON[name] for name in ("f1", "f2", "f3")}
    layout = homes | {"f4": whole_suit("S")[:9], "t1": ["KS"], "s": stock}
    return guest.new_game(variant, layout=layout)


def test_safe_moves_are_listed_until_the_game_is_over(guest):
    game = almost_won(guest)
    assert game["safe"] == WIN[:1]
    assert guest.move(game, "resign")["safe"] == []


def test_a_finish_goes_no_further_than_the_next_unseen_card(guest):
    for stock in permutations(["TS", "JS", "QS"]):
        game = with_stock(guest, *stock)
        for _ in stock:
            assert game["finish"] is None
            assert game["towards_finish"].count("deal") == 1
            game = guest.move(game, *game["towards_finish"])
        assert game["towards_finish"] is None
        assert guest.move(game, *game["finish"])["status"] == "won"


def test_a_stock_that_was_seen_and_taken_back_is_known(guest):
    game = with_stock(guest, "TS", "JS", "QS", variant="klondike-3")
    assert game["finish"] is game["towards_finish"] is None
    game = guest.move(game, "deal", "undo")
    assert game["finish"] == ["deal", "w-f", "w-f", "w-f", "t1-f"]
    assert guest.get(f"/games/{game['id']}?at=0")["finish"] is None


def test_a_dead_game_goes_on_even_with_undo_off(guest):
    rest = [f"<{card}>" for card in DECK if card not in ("9C", "8H", "9S", "5D")]
    piles = {"t1": ["9C", "8H"], "t2": ["9S"], "t3": [*rest, "5D"]}
    game = guest.move(guest.new_game("yukon", layout=piles, undo=False), "t1-t2")
    assert (game["dead"], game["stuck"], game["status"]) == (True, False, "active")
