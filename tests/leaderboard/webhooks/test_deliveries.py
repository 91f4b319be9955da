import ssl
from datetime import datetime

import pytest
import trustme
from django.utils import timezone

from leaderboard.models import Delivery
from leaderboard.webhooks import deliveries
from leaderboard.webhooks.jobs import deliver, tidy
from solitaire.accounts.models import Player
from solitaire.client import Client
from solitaire.outgoing import calls, http_post
from solitaire.outgoing.calls import RETRY_AFTER
from tests.support.pseudo_language import CARRIER, latin_words, unmarked
from tests.support.pseudo_language import pseudo as in_greek
from tests.support.receivers import LOOPBACK, NAME, Receiver, names
from tests.support.server import Server
from tests.support.throttles import set_limit
from tests.support.tournaments import organise, standings
from tests.support.waiting import eventually


def pinged(player, webhook):
    player.post(f"/webhooks/{webhook['id']}/ping", status=202)
    deliver()
    return latest(player, webhook)


def latest(player, webhook):
    return player.get(f"/webhooks/{webhook['id']}/deliveries")["results"][0]


def test_a_delivery_is_tried_ever_later_and_long_failure_switches_off(receiver, hook, ada, clock):
    receiver.status, webhook, waits = 500, hook(ada), []
    path, delivery = f"/webhooks/{webhook['id']}", pinged(ada, webhook)
    while delivery["status"] == "pending":
        deliver()  # too soon
        waits.append(datetime.fromisoformat(delivery["next_try_at"]) - timezone.now())
        clock.shift(waits[-1])
        deliver()
        delivery = latest(ada, webhook)
    assert tuple(wait.total_seconds() for wait in waits) == RETRY_AFTER
    assert [headers["webhook-id"] for _, headers, _ in receiver.requests] == [delivery["id"]] * 9
    assert (delivery["answer"], ada.get(path)["active"]) == (500, True)

    clock.shift(2 * 86400)
    assert pinged(ada, webhook)["status"] == "failed"
    assert ada.post(f"{path}/ping", status=409)["code"] == "closed"
    assert ada.patch(path, {"active": True})["failing_since"] is None
    receiver.status = 200
    clock.shift(1)
    assert pinged(ada, webhook)["status"] == "delivered"
    clock.shift(15 * 86400)
    tidy()
    assert not Delivery.objects.exists()


def test_a_receiver_that_is_gone_is_switched_off_at_once(receiver, hook, ada):
    receiver.status, webhook = 410, hook(ada)
    assert pinged(ada, webhook)["status"] == "failed"
    assert not ada.get(f"/webhooks/{webhook['id']}")["active"]


def test_a_receiver_may_ask_for_a_rest(receiver, hook, ada, clock):
    receiver.status, receiver.answer_headers = 429, {"Retry-After": "100"}
    pinged(ada, hook(ada))
    for seconds, tries in (99, 1), (1, 2):
        clock.shift(seconds)
        deliver()
        assert len(receiver.requests) == tries


@pytest.fixture
def discord(receiver, hook, monkeypatch):
    """Registers a webhook to the receiver, which the fake resolver gives Discord's name."""
    monkeypatch.setitem(names, ("discord.com", receiver.server_port), [LOOPBACK])
    return lambda player, path: hook(player, url=f"http://discord.com:{receiver.server_port}{path}")


@pytest.mark.parametrize("version", ["", "/v6", "/v10"])
def test_discord_is_called_at_version_10(receiver, discord, ada, version):
    pinged(ada, discord(ada, f"/api{version}/webhooks/1/key?thread_id=2"))
    assert [path for path, _, _ in receiver.requests] == ["/api/v10/webhooks/1/key?thread_id=2"]


def test_nobody_elses_address_is_changed(receiver, hook, ada):
    pinged(ada, hook(ada, path="/api/webhooks/1", format="discord"))
    assert receiver.heard("/api/webhooks/1")


@pytest.mark.parametrize(("remaining", "at_once"), [("0", 1), ("1", 2)])
def test_discord_is_paced_by_its_headers(receiver, discord, ada, clock, remaining, at_once):
    receiver.answer_headers = {"X-RateLimit-Remaining": remaining, "X-RateLimit-Reset-After": "1.5"}
    webhook = discord(ada, "/api/webhooks/1/key")
    pinged(ada, webhook)
    clock.shift(1)
    pinged(ada, webhook)
    assert len(receiver.requests) == at_once
    clock.shift(0.5)
    deliver()
    assert len(receiver.requests) == 2


@pytest.mark.parametrize("status", [401, 404])
def test_a_hook_that_was_deleted_in_its_chat_is_switched_off(receiver, discord, hook, ada, status):
    receiver.status = status
    for webhook, stays_on in (discord(ada, "/api/webhooks/1/key"), False), (hook(ada), True):
        pinged(ada, webhook)
        assert ada.get(f"/webhooks/{webhook['id']}")["active"] is stays_on


def test_the_page_follows_every_retry_until_one_works(receiver, hook, ada, clock, client):
    def page():
        client.force_login(Player.objects.get(username="ada"))
        return client.get("/account/webhooks").text

    receiver.status = 500
    pinged(ada, hook(ada))
    for wait, receiver.status in zip(RETRY_AFTER, [500, 500, 204], strict=False):
        assert "Failing" in page()
        assert "data-until" in page()
        clock.shift(wait)
        assert "data-poll" in page()
        deliver()
    assert not any(sign in page() for sign in ("Failing", "data-poll", "data-until"))


def test_deliveries_over_the_rate_wait(receiver, hook, ada, clock, settings, monkeypatch):
    settings.THROTTLE = True
    set_limit(monkeypatch, "webhook deliveries", 1)
    webhook = hook(ada)
    for _ in range(2):
        pinged(ada, webhook)
    assert len(receiver.requests) == 1
    clock.shift(60)
    deliver()
    assert len(receiver.requests) == 2


def test_a_redirect_is_not_followed(receiver, hook, ada):
    receiver.status, receiver.answer_headers = 307, {"Location": f"{receiver.url}/onward"}
    assert "not followed" in pinged(ada, hook(ada))["error"]
    assert len(receiver.requests) == 1


def test_a_silent_receiver_is_given_up_on(hook, ada, settings):
    settings.WEBHOOK_TIMEOUT = 0.05
    assert "did not answer" in pinged(ada, hook(ada, path="/slow"))["error"]


@pytest.mark.parametrize(("name", "status"), [(NAME, "delivered"), ("other.test", "pending")])
def test_a_certificate_is_checked_against_the_name(receiver, ada, monkeypatch, name, status):
    authority, theirs = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert(name).configure_cert(theirs)
    authority.configure_trust(ours := ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
    monkeypatch.setattr(http_post, "_tls", lambda: ours)
    with Receiver(theirs) as secure:
        webhook = ada.post("/webhooks", {"url": secure.url, "events": ["daily.final"]})
        assert pinged(ada, webhook)["status"] == status


@pytest.mark.long
def test_slow_receivers_delay_no_other_delivery_or_job(tmp_path):
    settings = {"DJANGO_SETTINGS_MODULE": "tests.schema.settings"}
    with Receiver() as receiver, Server(tmp_path, **settings, **receiver.settings) as server:
        slow, quick = (
            [Client(server.url, server.player().token) for _ in range(n)] for n in (2, 1)
        )
        waiting = [
            (client, client.new_webhook(f"{receiver.url}/slow", ["daily.final"]))
            for client in slow * 6  # more than the worker has threads
        ]
        for client, webhook in waiting:
            client.ping_webhook(webhook)
        eventually(lambda: len(receiver.heard("/slow")) == len(waiting))

        (client,), player = quick, server.player()
        client.ping_webhook(webhook := client.new_webhook(receiver.url, ["daily.final"]))
        path = organise(player, player)
        eventually(lambda: next(client.deliveries(webhook))["status"] == "delivered")
        eventually(lambda: standings(player, path))  # which a job writes
        assert next(waiting[-1][0].deliveries(waiting[-1][1]))["tries"] == 0

        client.change_webhook(webhook, active=False)
        assert not client.webhook(webhook)["active"]
        client.delete_webhook(webhook)
        assert list(client.webhooks()) == []
    assert "Traceback" not in server.log, server.log


def test_an_interrupted_delivery_is_not_sent_again_at_once(ada, hook, monkeypatch, clock):
    started, counts = [], []
    monkeypatch.setattr(calls, "_in_background", started.append)
    monkeypatch.setattr(deliveries, "call", lambda *sent: 1 / 0)
    ada.post(f"/webhooks/{hook(ada)['id']}/ping")
    for seconds in 0, 10, 120:
        clock.shift(seconds)
        deliveries.start_deliveries()
        counts.append(len(started))
        while started:
            with pytest.raises(ZeroDivisionError):
                started.pop()()
    assert counts == [1, 0, 1]


def test_a_chat_and_a_failure_are_told_in_the_owners_language(receiver, hook, ada, client, pseudo):
    ada.post("/me/language", {"language": CARRIER})
    receiver.status = 302
    error = pinged(ada, hook(ada, format="slack"))["error"]
    assert error == "It answered 302. Redirects are not followed."
    assert latin_words(receiver.heard()[0]["text"]) == []
    client.force_login(Player.objects.get())
    page = client.get("/account/webhooks").text.partition("<main")[2].partition("</main>")[0]
    assert in_greek(error) in page
    assert unmarked(f"<main{page}", [NAME, "Discord", "Slack"]) == []
