"""A public site behind an HTTPS proxy. The tests send the headers that the proxy would."""

import json
import socket

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.games import BACK, THERE, almost_won
from tests.support.server import Server
from tests.support.waiting import TIMEOUT, eventually

NAME, METRICS_TOKEN = "cards.example.org", "a-token-for-metrics"
SITE = f"https://{NAME}"
FORWARDED = {"Host": NAME, "X-Forwarded-Proto": "https", "X-Forwarded-For": "203.0.113.9"}


@pytest.fixture(scope="module")
def site(tmp_path_factory, at_noon):
    with Server(
        tmp_path_factory.mktemp("site"),
        SOLITAIRE_URL=SITE,
        SOLITAIRE_PROXIES="127.0.0.1",
        SOLITAIRE_METRICS_TOKEN=METRICS_TOKEN,
        SOLITAIRE_DAILIES="usk,lasker",
        SOLITAIRE_LOG="json",
        SOLITAIRE_LOG_LEVEL="info",
        **at_noon,
    ) as server:
        yield server
    assert "Traceback" not in server.log


@pytest.fixture
def proxied(site):
    visitor = site.visitor()
    visitor.client.headers.update(FORWARDED)
    return visitor


def last_request(server):
    return [json.loads(line) for line in server.log.splitlines() if '"route"' in line][-1]


def metrics(site):
    headers = {"Authorization": f"Bearer {METRICS_TOKEN}"}
    text = site.visitor().client.get("/metrics", headers=headers).text
    return {
        (sample.name.removeprefix("solitaire_"), *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }


def sign_in(proxied, origin):
    csrf = "a" * 32
    headers = {"Origin": origin, "Cookie": f"csrftoken={csrf}", "X-CSRFToken": csrf}
    return proxied.request("POST", "/session", {}, headers)


def test_plain_http_is_sent_to_https(site):
    response = site.visitor().client.get("/rules", headers={"Host": NAME})
    assert (response.status_code, response.headers["Location"]) == (301, f"{SITE}/rules")


def test_cookies_are_secure_and_only_our_own_pages_may_sign_in(proxied):
    response = sign_in(proxied, SITE)
    assert response.status_code == 201
    assert {cookie.name for cookie in response.cookies.jar if cookie.secure} == {
        "csrftoken",
        "sessionid",
    }
    assert response.headers["Strict-Transport-Security"] == "max-age=31536000"
    for origin in f"http://{NAME}", "https://other.example.org":
        assert sign_in(proxied, origin).status_code == 403


def test_only_our_own_pages_may_open_a_socket_with_the_session(site, proxied):
    cookie = {"Cookie": f"sessionid={sign_in(proxied, SITE).cookies['sessionid']}"}

    def answer(origin):
        line = socket.create_connection(("127.0.0.1", site.port))
        options = {"sock": line, "origin": origin, "additional_headers": cookie, "proxy": None}
        with connect(f"ws://{NAME}/ws/v1/me", open_timeout=TIMEOUT, **options) as opened:
            try:
                opened.send('{"type": "ping"}')
                return json.loads(opened.recv(TIMEOUT))["type"]
            except ConnectionClosed as closed:
                return closed.rcvd.code

    origins = SITE, f"http://{NAME}", "https://other.example.org"
    assert [answer(origin) for origin in origins] == ["pong", 4403, 4403]


def test_the_clients_address_is_the_one_that_the_proxy_saw(site, proxied):
    proxied.request("GET", "/variants", headers={"X-Forwarded-For": "192.0.2.1, 203.0.113.9"})
    assert last_request(site)["client"] == "203.0.113.9"


def test_forwarded_headers_count_only_when_a_proxy_is_named(tmp_path):
    with Server(tmp_path, SOLITAIRE_LOG="json", SOLITAIRE_LOG_LEVEL="info") as server:
        headers = FORWARDED | {"Host": "localhost"}
        guest = server.guest()
        guest.new_game(), guest.new_game()
        listed = guest.request("GET", "/me/games?limit=1", headers=headers).json()
        assert listed["next"].startswith("http://localhost/")
        assert last_request(server)["client"] == "127.0.0.1"
        assert guest.client.get("/metrics").status_code == 404


@pytest.mark.parametrize("path", ["/healthz", "/readyz"])
def test_probes_need_neither_the_sites_name_nor_https(site, path):
    client, host = site.visitor().client, {"Host": "10.1.2.3:8000"}
    assert client.get(path, headers=host).status_code == 200
    eventually(lambda: client.get(path, headers=host).json() == {"status": "ok"})


def test_an_unknown_name_is_told_what_to_set(proxied):
    host = {"Host": "<b>192.168.1.20"}
    problem, page = (proxied.client.get(path, headers=host) for path in ("/api/v1/variants", "/"))
    assert (problem.status_code, page.status_code) == (400, 400)
    assert problem.headers["Content-Type"] == "application/problem+json"
    assert "ALLOWED_HOSTS" in problem.json()["detail"]
    assert "ALLOWED_HOSTS" in page.text
    assert "<b>" not in page.text


def test_requests_are_logged_by_route_without_their_secrets(site, proxied):
    club = proxied.register("organiser").post("/clubs", {"name": "Patience"})
    game = proxied.new_game()
    proxied.get(f"/games/{game['id']}")
    assert last_request(site)["route"] == "/api/v1/games/<slug:id>"
    for secret in proxied.token, game["id"], club["id"]:
        assert secret not in site.log


def test_metrics_need_their_token(site):
    for headers in {}, {"Authorization": "Bearer wrong"}:
        assert httpx.get(f"{site.url}/metrics", headers=headers, trust_env=False).status_code == 401


def test_metrics_count_moves_sockets_and_dailies(site, proxied):
    site.stock("usk")
    game = almost_won(proxied.sign_up())
    eventually(lambda: metrics(site)["sockets",] == 0)
    before = metrics(site)
    proxied.move(game, THERE, BACK)
    with proxied.socket(f"/games/{game['id']}") as playing:
        playing.ask({"moves": [THERE]})
        after = metrics(site)
    assert after["moves_total",] - before["moves_total",] == 3
    assert after["sockets",] == after["socket_answer_seconds_count",] == 1
    assert after["request_seconds_count", "/api/v1/games/<slug:id>/moves", "2xx"] == 1
    assert (after["dailies_ready_days", "usk"], after["dailies_ready_days", "lasker"]) == (8, 0)
