import pytest

from games.models import Deal
from solitaire.engine import VARIANTS, deal
from solitaire.formats import write_board
from solitaire.solver.deals.shipped import proven_games, shipped_deals
from tests.support.deals import known_deal
from tests.support.games import ALMOST_WON, THERE, WIN, almost_won


@pytest.mark.parametrize("variant", proven_games())
def test_every_variant_deals_a_game_that_can_be_won(guest, variant):
    game = guest.new_game(variant)
    assert list(game["piles"]) == list(VARIANTS[variant].piles)
    assert (game["seq"], game["status"], game["seed"], game["layout"]) == (0, "active", None, None)
    proof = Deal.objects.get(games=game["id"])
    assert (game["winnable"], game["par"]) == (True, len(proof.line.split()))
    won = guest.move(game, *proof.line.split())
    assert (won["status"], won["seed"], won["legal"]) == ("won", proof.seed, [])
    assert won["layout"] == deal(VARIANTS[variant], proof.seed).layout()


def test_variants_come_as_data_and_as_prose(stranger):
    usk = stranger.get("/variants/usk")
    assert [each["name"] for each in usk.pop("arrangements")] == ["wide", "tall", "low"]
    assert usk in stranger.every("/variants")
    assert usk["rules"]["builds"] == "alternate_colours"
    assert any("alternate colours" in sentence for sentence in usk["prose"])


def test_a_player_meets_no_deal_twice_while_others_remain(guest):
    pool = len(shipped_deals("usk"))
    games = [guest.new_game()["id"] for _ in range(pool + 1)]
    deals = [Deal.objects.get(games=game).pk for game in games]
    assert len(set(deals[:pool])) == pool
    assert deals[-1] == deals[0]


def test_a_random_deal_claims_nothing(guest):
    game = guest.new_game(winnable=False)
    assert (game["winnable"], game["par"], game["seed"]) == (None, None, None)


def test_a_given_seed_is_no_secret_but_its_face_down_cards_stay_down(guest):
    game = guest.new_game("Yukonic Plague", seed="four ♣")
    assert (game["seed"], game["layout"]) == ("four ♣", None)
    assert game["piles"] == deal(VARIANTS["yukonic-plague"], "four ♣").visible()


def test_a_proven_seed_brings_its_par(guest):
    seed, line = known_deal("usk")
    assert guest.new_game(seed=seed)["par"] == len(line)


def test_a_layout_may_be_board_text(guest):
    opening = deal(VARIANTS["freecell"], "ms1")
    game = guest.new_game("freecell", layout=write_board(opening).lower())
    assert game["piles"]["t1"] == ["JD", "KD", "2S", "4C", "3S", "6D", "6S"]


@pytest.mark.parametrize(
    ("options", "code", "cause"),
    [
        ({"variant": "chess"}, "invalid", "No game is called 'chess'"),
        ({"seed": "1", "layout": ALMOST_WON}, "invalid", "not both"),
        ({"seed": "x" * 201}, "invalid", "200"),
        ({"undo": "perhaps"}, "invalid", "undo"),
        ({"layout": ALMOST_WON | {"t1": ["KS"]}}, "bad_layout", "missing: QS; doubled: KS"),
        ({"layout": []}, "bad_layout", "names each pile"),
        ({"layout": ""}, "bad_layout", "empty"),
    ],
)
def test_a_bad_start_names_its_cause(guest, options, code, cause):
    problem = guest.post("/games", {"variant": "usk"} | options, 400)
    assert problem["code"] == code
    assert cause in problem["detail"]


def test_starting_needs_a_player(stranger):
    assert stranger.post("/games", {"variant": "usk"}, 401)["code"] == "unauthenticated"


def test_anyone_can_play_on_from_a_finished_game(ada, ben):
    game = ada.move(almost_won(ada), THERE)
    assert ben.post(f"/games/{game['id']}/branch", {"at": 1}, 409)["code"] == "not_over"
    ada.move(game, "resign")
    ben.post(f"/games/{game['id']}/branch", {"at": 3}, 400)
    branch = ben.post(f"/games/{game['id']}/branch", {"at": 1}, 201)
    assert (branch["piles"], branch["player"], branch["moves"]) == (game["piles"], "ben", 0)


def test_a_challenge_is_the_same_deal_on_the_same_terms(ada, ben):
    game = almost_won(ada, undo=False)
    ben.post(f"/games/{game['id']}/challenge", status=409)
    ada.move(game, *WIN)
    reply = ben.post(f"/games/{game['id']}/challenge", status=201)
    assert (reply["piles"], reply["rival"], reply["undo"]) == (game["piles"], game["id"], False)


@pytest.mark.parametrize("given", [{"seed": "x"}, {"layout": ALMOST_WON}, {}])
def test_a_challenge_on_a_deal_that_one_has_played_is_practice(ada, ben, given):
    ben.new_game(seed="another")
    first = ada.move(ada.new_game(**given), "resign")
    answer = ben.move(ben.post(f"/games/{first['id']}/challenge"), "resign")
    back = ada.post(f"/games/{answer['id']}/challenge")
    assert (answer["kind"], back["kind"]) == ("challenge", "practice")


def test_others_see_only_a_players_finished_games(ada, stranger):
    finished, live = ada.move(almost_won(ada), *WIN), ada.move(almost_won(ada), THERE)
    assert [game["id"] for game in stranger.every("/players/ADA/games")] == [finished["id"]]
    assert [(g["id"], g["moves"]) for g in ada.every("/me/games?status=active")] == [
        (live["id"], 1)
    ]


def test_a_game_whose_deals_are_all_alike_deals_one_for_any_difficulty(guest):
    assert guest.new_game("thirteens", difficulty="expert")["difficulty"] == "easy"
