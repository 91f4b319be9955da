"""The games of the catalogue, through the API."""

from solitaire.engine import VARIANTS
from tests.support.shared import traces


def test_every_game_is_listed_at_once_with_its_fields(ada):
    listed = ada.get("/variants")
    assert ([game["id"] for game in listed["results"]], listed["next"]) == (list(VARIANTS), None)
    golf = ada.get("/variants/golf")
    assert golf["definition"]["clears"] == golf["rules"]["clears"] == "neighbours"
    assert "wraps" not in golf["definition"]
    assert golf["rules"]["wraps"] is False


def test_a_game_of_each_family_is_won_and_replayed(ada):
    for id in {variant.family for variant in VARIANTS.values()} - {"russian"}:
        for trace in [trace for trace in traces(id) if trace["won"]][:1]:
            game = ada.new_game(id, layout=trace["layout"])
            end = ada.move(game, *(step["move"] for step in trace["steps"]))
            assert (end["status"], end["cleared"]) == ("won", trace["cleared"]), id
            assert ada.get(f"/games/{game['id']}?at=0")["piles"] == game["piles"]


def test_a_refusal_gives_its_reason(ada):
    game = ada.new_game("pyramid", seed="1")
    refusal = ada.request("POST", f"/games/{game['id']}/moves", {"moves": ["t1+t28"]}).json()
    assert (refusal["code"], refusal["reason"]) == ("illegal_move", "covered")


def test_a_move_is_stored_as_it_is_listed_and_retried_however_it_was_written(ada):
    (trace,) = [trace for trace in traces("bakers-game") if trace["won"]][:1]
    game = ada.new_game("bakers-game", layout=trace["layout"])
    moves = [step["move"] for step in trace["steps"]]
    body = {"seq": 0, "moves": [move.replace("-f", "-f1") for move in moves]}
    for _ in range(2):
        assert ada.request("POST", f"/games/{game['id']}/moves", body).json()["seq"] == len(moves)
    events = ada.get(f"/games/{game['id']}/events?limit=200")["results"]
    assert [event["move"] for event in events[1:]] == moves[:199]


def test_a_game_with_no_proven_deals_deals_at_random_and_nothing_waits_for_one(ada):
    id = "british-canister"
    assert not ada.get(f"/variants/{id}")["proven"]
    assert ada.new_game(id)["winnable"] is None
    for path, more in ("/races", {}), ("/duels", {}), ("/games", {"difficulty": "easy"}):
        refusal = ada.request("POST", path, {"variant": id, **more})
        assert refusal.status_code == 400
        assert "British Canister" in refusal.json()["detail"]
