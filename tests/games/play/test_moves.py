import pytest

from games.log import moves as playing
from solitaire.engine.cards import whole_suit
from tests.support.games import BACK, THERE, WIN, almost_won


@pytest.fixture
def game(ada):
    return almost_won(ada)


def test_each_move_is_one_event(ada, game):
    after = ada.move(game, "T2–T3", "undo", "t1-f4", "resign", seq=0)
    assert (after["seq"], after["moves"], after["status"]) == (4, 3, "lost")
    events = ada.every(f"/games/{game['id']}/events?limit=2")
    assert [(event["seq"], event["type"], event.get("move")) for event in events] == [
        (0, "dealt", None),
        (1, "moved", THERE),
        (2, "undone", "undo"),
        (3, "moved", "t1-f"),
        (4, "resigned", "resign"),
    ]
    assert ada.every(f"/games/{game['id']}/events?after=2") == events[3:]


def test_moves_may_be_one_string(ada, game):
    assert ada.post(f"/games/{game['id']}/moves", {"moves": "1. t1-f, 2. t2-f"})["status"] == "won"


def test_frames_and_at_show_the_game_as_it_stood(ada, stranger, game):
    states = [game] + [ada.move(game, move) for move in (THERE, "undo", *WIN)]
    frames = stranger.every(f"/games/{game['id']}/frames?limit=2")
    assert [frame["piles"] for frame in frames] == [state["piles"] for state in states]
    assert [stranger.get(f"/games/{game['id']}?at={seq}") for seq in range(5)] == states
    assert "last event is 4" in stranger.get(f"/games/{game['id']}?at=5", 400)["detail"]
    assert stranger.every(f"/games/{game['id']}/frames?after=4") == []


@pytest.mark.parametrize(
    ("moves", "status", "code", "index"),
    [
        ([THERE, "t9-t1"], 422, "illegal_move", 1),
        (["undo"], 422, "illegal_move", 0),
        (["t9-t1", "sideways"], 400, "bad_notation", 1),
        ([*WIN, "undo"], 409, "game_over", 2),
        (["resign", THERE], 409, "game_over", 1),
        ([], 400, "invalid", None),
        ([3], 400, "invalid", None),
        ([THERE, BACK] * 1000 + [THERE], 413, "too_large", None),
    ],
)
def test_a_list_is_all_or_nothing(ada, game, moves, status, code, index):
    problem = ada.move(game, *moves, status=status)
    assert (problem["code"], problem.get("index")) == (code, index)
    assert ada.get(f"/games/{game['id']}") == game


@pytest.mark.parametrize("seq", [-1, "0", True, 1.5, 2**63])
def test_seq_is_a_whole_number(ada, game, seq):
    assert ada.move(game, THERE, seq=seq, status=400)["code"] == "invalid"


def test_a_retry_appends_nothing_and_shows_the_game_as_it_is_now(ada, game):
    ada.move(game, THERE, BACK, seq=0)
    now = ada.move(game, *WIN, seq=2)
    assert ada.move(game, THERE, BACK, seq=0) == now
    assert ada.move(game, "t2-t3x1", seq=0) == now
    assert ada.move(game, *WIN, seq=2) == now


@pytest.mark.parametrize(("seq", "moves"), [(0, ["t1-f"]), (0, [THERE, BACK]), (7, [BACK])])
def test_any_other_seq_is_stale(ada, game, seq, moves):
    ada.move(game, THERE)
    problem = ada.move(game, *moves, seq=seq, status=409)
    assert (problem["code"], problem["seq"]) == ("stale", 1)


def test_checks_run_in_order(ada, ben, stranger, game):
    ada.move(game, *WIN)
    assert stranger.move(game, "sideways", seq=9, status=401)["code"] == "unauthenticated"
    assert ben.move(game, "sideways", seq=9, status=403)["code"] == "forbidden"
    assert ada.move(game, "sideways", seq=9, status=400)["code"] == "bad_notation"
    assert ada.move(game, "t9-t1", seq=9, status=409)["code"] == "stale"
    assert ada.move(game, "t9-t1", seq=2, status=409)["code"] == "game_over"


@pytest.mark.parametrize(("undo", "status"), [(True, "active"), (False, "lost")])
def test_being_stuck_loses_only_when_undo_is_off(ada, undo, status):
    home = {f"f{n}": whole_suit(suit) for n, suit in enumerate("CDH", 1)}
    layout = home | {"f4": whole_suit("S")[:10], "t1": ["QS", "KS", "JS"]}
    game = ada.move(ada.new_game("lasker", layout=layout, undo=undo), "t1-f")
    assert (game["stuck"], game["status"], game["can_undo"]) == (True, status, undo)


def test_a_game_that_is_too_long_can_still_be_resigned(ada, game, monkeypatch):
    monkeypatch.setattr(playing, "MAX_MOVES", 3)
    ada.move(game, THERE, BACK, THERE)
    assert ada.move(game, BACK, status=413)["code"] == "too_large"
    assert ada.move(game, "resign")["status"] == "lost"


def test_a_game_offers_the_moves_that_finish_it(game):
    assert game["finish"] == WIN
