"""What other people's programs use, where web processes and workers are apart."""

import gzip
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from websockets.exceptions import ConnectionClosed

from solitaire.client import Client
from tests.support.apps import VERIFIER, allow
from tests.support.games import WIN, almost_won
from tests.support.receivers import Receiver
from tests.support.server import Server
from tests.support.visitors import PASSWORD
from tests.support.waiting import eventually

from .cluster import Cluster

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, receiver):
    with Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        cluster.clock.settings |= receiver.settings | {"SOLITAIRE_WEBHOOKS": "on"}
        yield cluster.start()
        assert "Traceback" not in cluster.logs()


def at_once(work, webs):
    """`work(web)` on each, let go together."""
    together = Barrier(len(webs))

    def when_all_are_ready(web):
        together.wait()
        return work(web)

    with ThreadPoolExecutor(len(webs)) as threads:
        return list(threads.map(when_all_are_ready, webs))


def test_a_ticket_opens_one_socket_at_any_process(cluster):
    player = cluster.webs[0].guest()

    def opens(web):
        with web.visitor().socket("/me", subprotocols=[f"ticket.{ticket}"]) as socket:
            try:
                return socket.ask({"type": "ping"})["type"] == "pong"
            except ConnectionClosed:
                return False

    for webs in [cluster.webs[1:], *[cluster.webs * 3] * 5]:
        ticket = player.post("/tickets")["ticket"]
        assert sum(at_once(opens, webs)) == 1


def signed_in(web, player):
    browser = web.visitor()
    browser.client.get("/signin")
    browser.client.headers["X-CSRFToken"] = browser.client.cookies["csrftoken"]
    browser.post("/session", {"username": player.name, "password": PASSWORD})
    browser.client.headers["X-CSRFToken"] = browser.client.cookies["csrftoken"]
    return browser


def exchange(web, app, code):
    form = {"grant_type": "authorization_code", "client_id": app["id"], "code": code}
    form |= {"redirect_uri": app["redirect_uris"][0], "code_verifier": VERIFIER}
    return web.visitor().client.post("/oauth/token", data=form)


def new_app(author):
    return author.post("/apps", {"name": "Pocket", "redirect_uris": ["org.example.app:/back"]})


def test_a_code_gives_one_token_at_any_process(cluster):
    player = cluster.webs[0].player()
    app = new_app(player)
    code = allow(signed_in(cluster.webs[0], player), app)["code"]
    answers = at_once(lambda web: exchange(web, app, code).status_code, cluster.webs * 2)
    assert sorted(answers) == [200, 400, 400, 400]


@pytest.mark.parametrize("pool", ["threads", "prefork"])
def test_either_pool_delivers_past_slow_receivers(cluster, receiver, pool):
    (other,) = (worker for name, worker in cluster.workers.items() if name != pool)
    other.kill()
    web = cluster.webs[0]
    with Client(web.url, web.player().token) as client:
        for path in [f"/slow/{pool}"] * 5 + [f"/{pool}"]:  # more than it has threads
            client.ping_webhook(last := client.new_webhook(receiver.url + path, ["daily.final"]))
        eventually(lambda: next(client.deliveries(last))["status"] == "delivered")
        eventually(lambda: len(receiver.heard(f"/slow/{pool}")) == 5)
        assert sum(next(client.deliveries(each))["tries"] for each in client.webhooks()) == 1
        for each in client.webhooks():
            client.delete_webhook(each)
    # Couriers outlive the job that sent them, so its connections must outlast a sweep.
    theirs = "SELECT FROM pg_stat_activity WHERE application_name = %s"
    eventually(lambda: cluster.query(f"{theirs} AND backend_start < now() - interval '6 s'", pool))
    assert len(receiver.heard(f"/{pool}")) == 1
    other.start()


def test_a_backup_keeps_it_all_and_leaving_erases_it(cluster, receiver, tmp_path):
    web = cluster.webs[0]
    ada, ben = web.player(), web.player()
    app, browser, game = new_app(ada), signed_in(web, ben), ada.move(almost_won(ada), *WIN)
    token = exchange(web, app, allow(browser, app)["code"]).json()["access_token"]
    with Client(web.url, ada.token) as client:
        webhook = client.new_webhook(f"{receiver.url}/kept", ["tournament.final"])
        gif = client.animation(game)
    code = allow(browser, app)["code"]
    allowed_at = cluster.clock.now()
    web.manage("backup", str(file := tmp_path / "backup.gz"))

    restored = Server(tmp_path, DATABASE_URL="", **cluster.clock.settings)
    restored.manage("restore", str(file))
    with restored, Client(restored.url, ada.token) as client:
        cluster.clock.move_to(allowed_at)
        assert exchange(restored, app, code).status_code == 200
        bens_app = restored.visitor()
        bens_app.token = token
        assert bens_app.get("/me")["name"] == ben.name
        assert bens_app.client.get(f"/games/{game['id']}/replay.gif").content == gif
        client.ping_webhook(webhook)
        eventually(lambda: receiver.heard("/kept"))

    ada.post(f"/webhooks/{webhook['id']}/ping")
    ada.post("/tickets")
    ada.delete("/me", {"current_password": PASSWORD})
    web.manage("backup", str(file := tmp_path / "later.gz"))
    left = gzip.decompress(file.read_bytes()).decode()
    for trace in ada.name, app["id"], code, webhook["id"], webhook["secret"], "/kept":
        assert trace not in left
    assert web.visitor().request("GET", "/me", headers=bens_app.headers).status_code == 401
