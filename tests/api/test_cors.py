import pytest

from tests.support.throttles import set_limit
from tests.support.visitors import PASSWORD

ELSEWHERE = {"Origin": "https://elsewhere.example"}


def listed(response, header):
    return set(response.headers[header].lower().split(", "))


def test_another_site_may_send_a_token_but_no_csrf_header(stranger):
    asked = ELSEWHERE | {"Access-Control-Request-Method": "PATCH"}
    response = stranger.request("OPTIONS", "/me", headers=asked)
    assert response.status_code == 200
    assert "patch" in listed(response, "Access-Control-Allow-Methods")
    allowed = listed(response, "Access-Control-Allow-Headers")
    assert allowed == {"authorization", "content-type", "if-none-match"}
    assert "Access-Control-Allow-Credentials" not in response.headers


@pytest.mark.parametrize("path", ["/me", "/me/games.ndjson", "/games/nosuchgame", "/nowhere"])
def test_answers_and_problems_are_open_to_any_site_without_cookies(guest, path):
    response = guest.request("GET", path, headers=ELSEWHERE)
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert "Access-Control-Allow-Credentials" not in response.headers
    assert {"etag", "retry-after"} <= listed(response, "Access-Control-Expose-Headers")


def test_another_site_can_read_that_it_is_throttled(guest, settings, monkeypatch):
    settings.THROTTLE = True
    set_limit(monkeypatch, "requests", 0)
    response = guest.request("GET", "/me", headers=ELSEWHERE)
    assert (response.status_code, response.headers["Access-Control-Allow-Origin"]) == (429, "*")


@pytest.mark.parametrize(
    "path", ["/", "/api/v1/session", "/api/v1/session/", "/api/v1/session/registration"]
)
def test_pages_and_sessions_are_closed_to_other_sites(stranger, path):
    asked = ELSEWHERE | {"Access-Control-Request-Method": "POST"}
    assert "Access-Control-Allow-Origin" not in stranger.client.options(path, headers=asked).headers


def test_another_site_cannot_act_with_the_session_cookie(ada, stranger):
    stranger.post("/session", {"username": "ada", "password": PASSWORD})
    stranger.client.handler.enforce_csrf_checks = True
    csrf = {"X-CSRFToken": stranger.client.cookies["csrftoken"].value}
    assert stranger.request("POST", "/games", {"variant": "usk"}, csrf).status_code == 201
    assert (
        stranger.request("POST", "/games", {"variant": "usk"}, csrf | ELSEWHERE).status_code == 403
    )
