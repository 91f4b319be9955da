import re

from solitaire.engine import VARIANTS, deal
from solitaire.formats import write_board

KLONDIKE = deal(VARIANTS["klondike"], "3")


def test_anyone_may_see_which_games_a_board_fits(stranger, ada):
    text = re.sub("[<>]", "", write_board(KLONDIKE))
    fits = stranger.post("/previews", {"text": text}, 200)["fits"]
    assert [(fit["variant"], fit["turned_down"]) for fit in fits[:4]] == [
        (variant, turned) for variant in ("klondike", "klondike-3") for turned in (False, True)
    ]
    assert ada.new_game("klondike", layout=text)["piles"]["t7"] == fits[0]["layout"]["t7"]
    assert ada.new_game("klondike", layout=fits[1]["layout"])["piles"] == KLONDIKE.visible()


def test_a_number_is_previewed(stranger):
    (fit,) = stranger.post("/previews", {"text": "MS 617"})["fits"]
    assert (fit["variant"], fit["way"], fit["number"]) == ("freecell", "number", 617)


def test_a_refusal_names_its_cause(stranger):
    for body, cause in [
        ({"text": "617", "variant": "usk"}, "Usk has no numbered deals"),
        ({"text": write_board(KLONDIKE), "variant": "usk"}, "Usk has no talon"),
        ({"text": "AS " * 2000}, "4,000 characters"),
    ]:
        assert cause in stranger.post("/previews", body, 400)["detail"]
