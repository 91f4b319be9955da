"""Games on a deal that the player names or pastes."""

import pytest

from solitaire.engine import VARIANTS, deal
from tests.support.games import WIN, almost_won


@pytest.mark.parametrize(
    ("number", "first"), [(617, "7D TD TH"), (1000001, "3D AC 4D"), (8589934591, "TC 8S 8C")]
)
def test_a_numbered_deal_is_kept_by_its_export_and_its_copies(ada, ben, number, first):
    game = ada.new_game("freecell", number=number)
    assert (game["number"], game["piles"]["t1"][:3]) == (number, first.split())
    ada.move(game, "resign")
    path = f"/games/{game['id']}"
    imported = ben.post("/games/import", ada.request("GET", f"{path}/export").content)
    challenge = ben.move(ben.post(f"{path}/challenge"), "resign")
    for copy in imported, challenge, ada.post(f"{path}/restart"):
        assert (copy["number"], copy["piles"]) == (number, game["piles"])


def test_a_seed_keeps_its_deal(ada):
    for seed in "617", "ms1000001":
        game = ada.new_game("freecell", seed=seed)
        assert (game["number"], game["piles"]) == (None, deal(VARIANTS["freecell"], seed).visible())


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        *(({"number": bad}, "from 1 to 8,589,934,591") for bad in (0, -1, 2**33, 1.5, True, [1])),
        ({"number": 1, "variant": "usk"}, "Usk has no numbered deals"),
        ({"number": 1, "seed": "1"}, "not both"),
        ({"number": 1, "layout": "AS"}, "not both"),
    ],
)
def test_a_wrong_number_is_refused(ada, body, cause):
    assert cause in ada.post("/games", {"variant": "freecell"} | body, 400)["detail"]


def test_a_layout_may_be_rows_or_solvitaires_json(ada):
    position = deal(VARIANTS["freecell"], "1")
    rows = (" ".join(pile[row] for pile in position.tableau if pile[row:]) for row in range(7))
    for layout in "\n".join(rows), {"tableau piles": position.tableau}:
        assert ada.new_game("freecell", layout=layout)["piles"] == position.visible()


def test_there_is_no_playing_on_from_a_win(ada):
    game = ada.move(almost_won(ada), *WIN)
    assert ada.post(f"/games/{game['id']}/branch", {"at": 2}, 409)["code"] == "game_over"
    assert len(ada.every("/me/games")) == 1
