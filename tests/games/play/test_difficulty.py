from importlib import import_module

import pytest
from django.apps import apps

from games.deals import miner
from games.models import Deal, Game
from solitaire.solver.deals.grades import Grade, shipped_grades
from solitaire.solver.deals.shipped import shipped_deals
from tests.support.deals import known_deal


def start(player, variant="usk", **body):
    return player.post("/games", {"variant": variant, **body})


@pytest.mark.parametrize("grade", Grade)
def test_a_player_chooses_the_difficulty(ada, grade):
    seeds = [seed for seed, its in shipped_grades("usk").items() if its == grade]
    games = [start(ada, difficulty=grade) for _ in range(len(seeds) + 1)]
    assert {game["difficulty"] for game in games} == {grade}
    assert set(Game.objects.values_list("seed", flat=True)) == set(seeds)


def test_a_first_game_is_easy_and_later_ones_may_be_anything(ada):
    first, *later = (start(ada)["difficulty"] for _ in range(35))
    assert (first, set(later)) == ("easy", set(Grade))


def test_a_players_own_deal_has_a_difficulty_only_if_it_is_known(ada):
    seed = known_deal("usk").seed
    assert start(ada, seed=seed)["difficulty"] == shipped_grades("usk")[seed]
    assert start(ada, seed="mine")["difficulty"] is None
    assert start(ada, winnable=False, difficulty=None)["difficulty"] is None


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ({"difficulty": "brutal"}, "Choose easy, medium, hard or expert"),
        ({"difficulty": ["easy"]}, "Choose easy, medium, hard or expert"),
        ({"difficulty": "easy", "seed": "1"}, "a difficulty or a seed"),
        ({"difficulty": "easy", "number": 1}, "a difficulty or a number"),
        ({"difficulty": "easy", "winnable": False}, "Only a winnable deal"),
    ],
)
def test_a_difficulty_that_cannot_be_given_is_refused(ada, body, said):
    assert said in ada.post("/games", {"variant": "freecell", **body}, 400)["detail"]


def test_a_pool_that_was_stored_without_grades_is_given_them(ada):
    start(ada)
    Deal.objects.update(difficulty="")
    import_module("games.migrations.0014_grades_of_shipped_deals").give_grades(apps, None)
    assert start(ada, difficulty="expert")["difficulty"] == "expert"
    assert dict(Deal.objects.values_list("seed", "difficulty")) == shipped_grades("usk")


@pytest.mark.long
def test_a_rare_games_pool_never_runs_out(ada, settings):
    settings.MINING, settings.POOL_CPU = True, 0.05
    for _ in shipped_deals("lasker"):
        start(ada, "lasker")
    first, second = start(ada, "lasker"), start(ada, "lasker")
    assert first["piles"] != second["piles"]
    built = Game.objects.get(pk=second["id"]).deal
    won = ada.post(f"/games/{second['id']}/moves", {"seq": 0, "moves": built.line.split()})
    assert (won["status"], won["seed"], won["difficulty"]) == ("won", None, None)
    assert won["layout"] == built.layout["layout"]
    assert ada.get("/me/statistics")["unassisted"][0]["won"] == 1
    miner.grow_pools()
    assert ada.get(f"/games/{second['id']}")["difficulty"] in list(Grade)
