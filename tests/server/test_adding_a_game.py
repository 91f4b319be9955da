"""The example in docs/adding-a-game.md, in a real server and its solver's processes."""

import json
import re

import pytest

from tests.support.server import ROOT, Server
from tests.support.waiting import eventually


@pytest.mark.long
def test_the_documented_row_is_all_that_a_new_game_needs(tmp_path):
    row = re.search(r"```python\n(.*?)```", (ROOT / "docs/adding-a-game.md").read_text(), re.S)[1]
    (tmp_path / "sitecustomize.py").write_text(
        f"from solitaire.engine import *\nrow = {row}\nVARIANTS[row.id] = row\n"
    )
    settings = {"SOLITAIRE_MINING": "on", "SOLITAIRE_DAILIES": "bakers-game"}
    with Server(tmp_path, PYTHONPATH=str(tmp_path), **settings) as server:
        player = server.guest()
        assert "in suit" in " ".join(player.get("/variants/bakers-game")["prose"])
        assert "Baker&#x27;s Game" in player.client.get("/rules/bakers-game").text

        solved = server.manage("solve", "bakers-game", "--seed", "2", "--seconds", "60", "--json")
        game = player.new_game("bakers-game", seed="2")
        assert player.move(game, *json.loads(solved.stdout)["moves"])["status"] == "won"

        eventually(lambda: player.get("/dailies/today/bakers-game")["par"], patience=300)
        eventually(
            lambda: player.request("POST", "/games", {"variant": "bakers-game"}).is_success,
            patience=300,
        )
