import pytest

from games.log import moves as playing
from solitaire.engine import VARIANTS, deal
from solitaire.formats import write_board
from tests.support.deals import known_deal
from tests.support.games import THERE, almost_won
from tests.support.tables import wander

WON = ("usk", "lasker", "freecell", "klondike", "spider-1")


def exported(visitor, game):
    response = visitor.request("GET", f"/games/{game['id']}/export")
    assert response.headers["Content-Type"] == "text/plain; charset=utf-8"
    return response.content


@pytest.mark.long
@pytest.mark.parametrize(
    "variant", [*WON, "pyramid", "tripeaks", "calculation", "canfield", "gaps"]
)
def test_each_kind_of_game_round_trips(ada, clock, variant):
    if variant in WON:
        seed, line = known_deal(variant)
    else:
        seed, line = "7", [*(str(move) for move, _ in wander(VARIANTS[variant], 7, 12)), "resign"]
    game = ada.new_game(variant, seed=seed)
    for moves in ([line[0], "undo"], line):
        clock.shift(1.25)
        game = ada.move(game, *moves)
    copy = ada.post("/games/import", exported(ada, game), 201)
    new = {"id": copy["id"], "created_at": copy["created_at"]}
    assert copy == game | new | {"kind": "import", "played_by": "ada"}
    assert exported(ada, copy) == exported(ada, game)


def test_a_game_that_began_after_the_redeal_round_trips(ada):
    game = ada.move(ada.new_game("usk-relaxed", seed="4"), "redeal", "resign")
    branch = ada.move(ada.post(f"/games/{game['id']}/branch", {"at": 1}), "resign")
    assert ada.post("/games/import", exported(ada, branch))["redeals_left"] == 0


def test_a_typed_board_keeps_its_redeals_through_a_file(ada):
    board = "Redeals: 1\n" + write_board(deal(VARIANTS["pyramid"], "7"))
    game = ada.move(ada.new_game("pyramid", layout=board), "resign")
    assert ada.post("/games/import", exported(ada, game))["redeals_left"] == 1


def test_a_live_games_file_hides_the_deal(ada):
    text = exported(ada, ada.new_game("klondike"))
    assert b"Seed" not in text
    assert "export it again" in ada.post("/games/import", text, 400)["detail"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_typed_freecell_game_imports_and_can_be_played_on(ada, encoding):
    text = "Variant: FreeCell\r\nSeed: ms1\r\n3a 32"
    game = ada.post("/games/import", text.encode(encoding), 201)
    assert (game["moves"], game["piles"]["c1"], game["contest"]) == (2, ["2H"], None)
    assert ada.move(game, "undo")["moves"] == 3


def test_the_file_may_come_inside_json(ada):
    text = exported(ada, ada.move(almost_won(ada), THERE, "resign")).decode()
    assert ada.post("/games/import", {"text": text}, 201)["ending"] == "resigned"


@pytest.mark.parametrize(
    ("file", "status", "cause"),
    [
        (b"", 400, "empty"),
        (b'{"text": 5}', 400, "Send the file"),
        (b"Variant: usk\nSeed: 4\nt1-t1", 422, "Line 3"),
        (b"Variant: usk\nSeed: " + b"4" * 300, 400, "200"),
        (b"Variant: usk\nSeed: 4\nDate: 9999-12-31T23:59:59Z\nt2-t4 {5000}", 400, "not a date"),
        (b"Variant: usk\nSeed: 4\nt2-t4 {99999999999999999}", 400, "Line 3"),
        (b"Variant: usk\nSeed: 4\nRedeals: 2", 400, "from 0 to 1"),
        (b"Variant: usk\nSeed: 4\nRedeals: 0", 400, "every redeal unused"),
        (b"#" * 300_000, 413, "256 KiB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_names_its_cause_and_stores_nothing(ada, file, status, cause):
    assert cause in ada.post("/games/import", file, status)["detail"]
    assert ada.every("/me/games") == []


def test_a_file_may_not_be_longer_than_a_game(ada, monkeypatch):
    game = almost_won(ada)
    longest = exported(ada, ada.move(game, THERE, "undo", "resign"))
    too_long = exported(ada, ada.move(almost_won(ada), THERE, "undo", THERE, "resign"))
    monkeypatch.setattr(playing, "MAX_MOVES", 2)
    ada.post("/games/import", longest, 201)
    assert ada.post("/games/import", too_long, 413)["code"] == "too_large"


def test_time_never_runs_backwards_in_a_log(ada, clock):
    game = ada.post("/games/import", b"Variant: usk\nSeed: 4\nDate: 2031-01-01\nt2-t4 {1}", 201)
    ada.post(f"/games/{game['id']}/hints")
    ada.move(game, "undo")
    times = [event["at"] for event in ada.every(f"/games/{game['id']}/events")]
    assert times == ["2031-01-01T00:00:00Z", *["2031-01-01T00:00:01Z"] * 3]
