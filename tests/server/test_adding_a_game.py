"""The example in docs/adding-a-game.md, in a real server and its solver's processes."""

import json
import re

import pytest

from tests.support.server import ROOT, Server


@pytest.mark.long
def test_the_documented_row_is_all_that_a_new_game_needs(tmp_path):
    text = re.search(r"```json\n(.*?)```", (ROOT / "docs/adding-a-game.md").read_text(), re.S)[1]
    row = json.loads(text)
    id = row["id"]
    (tmp_path / "sitecustomize.py").write_text(
        f"from solitaire.engine import *\nVARIANTS[{id!r}] = compile_variant({row!r})\n"
    )
    with Server(tmp_path, PYTHONPATH=str(tmp_path)) as server:
        player = server.guest()
        assert "3 cells" in " ".join(player.get(f"/variants/{id}")["prose"])
        assert row["name"] in player.client.get(f"/rules/{id}").text
        assert player.new_game(id)["legal"]

        solved = server.manage("solve", id, "--seed", "2", "--seconds", "60", "--json")
        game = player.new_game(id, seed="2")
        assert player.move(game, *json.loads(solved.stdout)["moves"])["status"] == "won"
