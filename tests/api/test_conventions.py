import pytest
from django.db import InternalError, OperationalError
from psycopg.errors import ReadOnlySqlTransaction

from solitaire.api import throttle
from solitaire.api.problems import Throttled
from tests.support.games import THERE, almost_won
from tests.support.throttles import set_limit


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "code"),
    [
        ("GET", "/nowhere", None, 404, "not_found"),
        ("POST", "/nowhere", {}, 404, "not_found"),
        ("GET", "/games/a%00b", None, 404, "not_found"),
        ("PUT", "/games", {}, 405, "method_not_allowed"),
        ("POST", "/games", b"{", 400, "invalid"),
        ("POST", "/games", b"[]", 400, "invalid"),
        ("POST", "/games", b"\xff\xfe\x00", 400, "invalid"),
        ("POST", "/games", b"[" * 100_000, 400, "invalid"),
        ("POST", "/games", b'{"variant": NaN}', 400, "invalid"),
        ("POST", "/games", b'{"variant": "usk", "seed": "\\ud800"}', 400, "invalid"),
        ("POST", "/games", b'{"variant": "usk", "seed": ' + b"9" * 9000 + b"}", 400, "invalid"),
        ("POST", "/games", b" " * (256 * 1024 + 1), 413, "too_large"),
        ("GET", "/me/games?limit=0", None, 400, "invalid"),
        ("GET", "/me/games?cursor=nonsense", None, 400, "invalid"),
        ("GET", "/me/games?cursor=cD1ub25zZW5zZQ==", None, 400, "invalid"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_every_error_is_a_problem(guest, method, path, body, status, code):
    response = guest.request(method, path, body)
    assert response.headers["Content-Type"] == "application/problem+json"
    problem = response.json()
    assert (response.status_code, problem["status"], problem["code"]) == (status, status, code)
    assert problem["title"]
    assert problem["detail"]


def test_a_trailing_slash_changes_nothing(guest):
    assert guest.get("/variants/") == guest.get("/variants")
    guest.post("/games/", {"variant": "usk"}, 201)


def test_json_is_read_whatever_the_content_type_says(guest):
    form = "application/x-www-form-urlencoded"
    response = guest.client.post("/api/v1/games", '{"variant": "usk"}', form, headers=guest.headers)
    assert response.status_code == 201


def test_a_body_may_come_in_chunks(server):
    def post(path, *chunks):
        return player.client.post(f"/api/v1{path}", content=iter(chunks), headers=player.headers)

    player = server.guest()
    assert post("/games", b'{"variant":', b'"usk"}').status_code == 201
    assert post("/games", *[b" " * 100_000] * 3).status_code == 413
    assert post("/players").json()["player"]["guest"]


def test_json_too_deep_to_write_back_is_not_read(guest):
    body = b'{"variant": "usk", "layout": %b}' % (b"[" * 100 + b"]" * 100)
    assert "too deeply" in guest.post("/games", body, 400)["detail"]


def test_lists_page_without_gaps_or_repeats(guest):
    games = [almost_won(guest)["id"] for _ in range(5)]
    assert [game["id"] for game in guest.every("/me/games?limit=2&cursor=")] == games[::-1]
    assert len(guest.every("/variants?limit=7")) == len(guest.get("/variants?limit=999")["results"])


@pytest.mark.parametrize("error", [OperationalError, InternalError])
def test_a_database_that_is_away_or_read_only_is_a_503(guest, monkeypatch, error):
    def away(*args, **kwargs):
        raise error from ReadOnlySqlTransaction()

    monkeypatch.setattr("games.play.views.new_game", away)
    response = guest.request("POST", "/games", {"variant": "usk"})
    assert (response.status_code, response.json()["code"]) == (503, "unavailable")
    assert response.headers["Retry-After"] == "2"


@pytest.mark.parametrize("action", ["sign-ups", "sign-ins to one account", "moves"])
def test_throttles_say_when_to_come_back(guest, settings, clock, monkeypatch, action):
    game = almost_won(guest)
    path, body = {
        "sign-ups": ("/players", {}),
        "sign-ins to one account": ("/tokens", {"username": "ada", "password": "guess"}),
        "moves": (f"/games/{game['id']}/moves", {"moves": [THERE, "undo"]}),
    }[action]
    settings.THROTTLE = True
    set_limit(monkeypatch, action, 2)
    clock.shift(15)
    answers = [guest.request("POST", path, body) for _ in range(3)]
    assert [answer.status_code == 429 for answer in answers] == [False, False, True]
    assert answers[2].headers["Retry-After"] == "45"
    clock.shift(45)
    assert guest.request("POST", path, body).status_code != 429


def test_a_socket_may_send_a_burst_and_then_a_steady_stream(settings, monkeypatch):
    settings.THROTTLE, now = True, 0
    monkeypatch.setattr(throttle, "time", type("Clock", (), {"monotonic": lambda: now}))
    allowance = throttle.Allowance()
    for _ in range(allowance.BURST):
        allowance.spend()
    with pytest.raises(Throttled):
        allowance.spend()
    now += 1
    for _ in range(allowance.PER_SECOND):
        allowance.spend()
