import pytest

from solitaire.engine import VARIANTS, BadLayout, deal, from_layout
from tests.support.tables import run, shows, up_to


def layout_of(game, **piles):
    """These piles, with the rest of the pack in t2."""
    layout = {name: cards.split() for name, cards in piles.items()}
    rest = sorted(VARIANTS[game].pack)
    for card in " ".join(piles.values()).split():
        rest.remove(card.strip("<>"))
    return layout | {"t2": rest}


def refusal(game, layout):
    with pytest.raises(BadLayout) as caught:
        from_layout(VARIANTS[game], layout)
    return str(caught.value)


def test_a_pile_left_out_is_empty_and_a_player_sees_no_face_down_card():
    position = from_layout(VARIANTS["yukon"], layout_of("yukon", t1="<KS> 9D"))
    assert position.visible()["t1"] == [None, "9D"]
    assert position.visible()["t7"] == position.visible()["f1"] == []


def test_a_layout_comes_to_rest():
    position = from_layout(VARIANTS["ukrainian"], layout_of("ukrainian", t1=f"<5D> {run('H')}"))
    assert (shows(position, "t1"), position.cleared) == ("5D", 13)


def test_the_stock_is_face_down_however_it_is_written():
    position = from_layout(VARIANTS["klondike"], layout_of("klondike", s="2C <3C>"))
    assert shows(position, "s") == "<2C> <3C>"


def test_missing_doubled_and_foreign_cards_are_named():
    layout = layout_of("usk", t1="AS 2S 9H")
    assert refusal("usk", layout | {"t1": ["<AS>", "AS"]}).endswith("(missing: 9H 2S; doubled: AS)")
    layout = deal(VARIANTS["spider-1"], "1").layout()
    assert refusal("spider-1", layout | {"t1": [*layout["t1"], "AS"]}).endswith(
        "(not in this game: AS)"
    )


@pytest.mark.parametrize(
    ("game", "piles", "message"),
    [
        ("usk", {"t11": "AS"}, "Usk has no pile 't11'"),
        ("usk", {"t1": "AS", "T1": "2S"}, "t1 is given twice"),
        ("yukon", {"t1": "AS <2S> 3S"}, "In t1, a face-down card lies on a face-up one"),
        ("freecell", {"c1": "AS 2S"}, "c1 has 2 cards, but holds at most 1"),
        ("freecell", {"c1": "<AS>"}, "Every card in c1 must be face up"),
        ("yukonic-plague", {"r1": f"{run('S')} AH"}, "r1 has 14 cards, but holds at most 13"),
        ("usk", {"f1": "AS"}, "f1 must hold clubs in order, up from AC"),
        ("usk", {"f4": "AS 3S"}, "f4 must hold spades in order, up from AS"),
        ("lasker", {"f1": "5C", "f2": "6D"}, "f2 must hold diamonds in order, up from 5D"),
        ("ukrainian", {"f1": up_to("5C")}, "f1 must be empty or hold a whole suit"),
    ],
)
def test_a_position_that_the_rules_cannot_reach_is_refused(game, piles, message):
    assert refusal(game, layout_of(game, **piles)) == message


@pytest.mark.parametrize(
    ("layout", "message"),
    [
        ([], "A layout names each pile"),
        ({"t1": "AS"}, "t1 must be a list of cards"),
        ({"t1": [None]}, "In t1, None is not a card"),
        ({1: []}, "Usk has no pile 1"),
    ],
)
def test_the_wrong_shape_is_refused(layout, message):
    assert refusal("usk", layout).startswith(message)


def test_lists_nested_without_end_are_refused():
    nested = []
    for _ in range(5000):
        nested = [nested]
    assert "is not a card" in refusal("usk", {"t1": nested})


def test_a_tableau_that_is_gathered_holds_no_more_than_a_redeal_lays_out():
    layout = layout_of("cruel", f1="AC", f2="AD", f3="AH")
    assert refusal("cruel", layout) == "The tableau has 49 cards, but a redeal has room for only 48"
