from datetime import timedelta

import pytest

from leaderboard.contests.attempts import disqualify
from leaderboard.models import Attempt
from tests.support.contests import USK, sweep, win
from tests.support.deals import stock
from tests.support.games import THERE, WIN, almost_won
from tests.support.visitors import PASSWORD

BOARD = f"{USK}/leaderboard"


def etag(visitor, path):
    return visitor.request("GET", path).headers["ETag"]


def status(visitor, path, held):
    return visitor.request("GET", path, headers={"If-None-Match": held}).status_code


@pytest.fixture
def final(clock, ada, ben):
    stock("usk", copies=1)
    win(ada)
    win(ben, detours=1)
    clock.shift(timedelta(days=1))
    sweep()
    assert ada.get(USK)["status"] == "final"


@pytest.mark.parametrize("part", ["", "/events", "/frames", "/export"])
def test_a_finished_game_is_sent_once(guest, part):
    path = f"/games/{guest.move(almost_won(guest), *WIN)['id']}{part}"
    held = etag(guest, path)
    again = guest.request("GET", path, headers={"If-None-Match": held})
    assert (again.status_code, again.content, again.headers["ETag"]) == (304, b"", held)
    assert again.headers["Cache-Control"] == "private, no-cache"
    assert status(guest, path, f'"other", {held.removeprefix("W/")}') == 304
    assert status(guest, path, '"other"') == status(guest, path, "nonsense") == 200


def test_gzip_does_not_change_the_tag(guest):
    packed = guest.request("GET", "/variants", headers={"Accept-Encoding": "gzip"})
    assert packed.headers["Content-Encoding"] == "gzip"
    assert packed.headers["ETag"] == etag(guest, "/variants")


def test_a_move_changes_a_games_tag(guest):
    path = f"/games/{(game := almost_won(guest))['id']}"
    held = etag(guest, path)
    guest.move(game, THERE)
    assert status(guest, path, held) == 200


def test_a_new_name_changes_a_finished_games_tag(guest):
    path = f"/games/{guest.move(almost_won(guest), *WIN)['id']}"
    held = etag(guest, path)
    guest.patch("/me", {"username": "cleo", "password": PASSWORD})
    assert status(guest, path, held) == 200


def test_a_tag_does_not_open_a_sealed_game(clock, ada, ben):
    stock("usk", copies=1)
    path = f"/games/{win(ada)['id']}"
    assert status(ben, path, etag(ada, path)) == status(ben, path, "*") == 403


def test_a_final_board_has_a_tag_for_each_viewer(final, ada, ben, stranger):
    assert status(ada, BOARD, etag(ada, BOARD)) == 304
    assert len({etag(viewer, BOARD) for viewer in (ada, ben, stranger)}) == 3


def test_a_disqualification_changes_a_final_boards_tag(final, stranger):
    held = etag(stranger, BOARD)
    disqualify(Attempt.objects.get(player__username="ada"))
    sweep()
    assert status(stranger, BOARD, held) == 200


def test_head_is_answered_like_get(guest):
    held = {"If-None-Match": etag(guest, "/variants")}
    assert guest.request("HEAD", "/variants", headers=held).status_code == 304


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
@pytest.mark.parametrize("path", ["/api/v1/variants", "/static/shell/assets/base.css"])
def test_a_304_describes_the_answer_that_is_held(server, path, encoding):
    client, asked = server.visitor().client, {"Accept-Encoding": encoding}
    whole = client.get(path, headers=asked)
    again = client.get(path, headers=asked | {"If-None-Match": whole.headers["ETag"]})
    assert (whole.headers.get("Content-Encoding", "identity"), again.status_code) == (encoding, 304)
    assert "Content-Length" not in again.headers
    assert "Accept-Encoding" in again.headers["Vary"]
    assert again.headers["ETag"].startswith("W/")
    for name in "Vary", "ETag", "Cache-Control":
        assert again.headers[name] == whole.headers[name]
