import ssl
from datetime import datetime

import pytest
import trustme
from django.utils import timezone

from leaderboard.models import Delivery
from leaderboard.webhooks import calls
from leaderboard.webhooks.deliveries import RETRY_AFTER
from leaderboard.webhooks.jobs import deliver, tidy
from solitaire.api import throttle
from solitaire.client import Client
from tests.support.receivers import NAME, Receiver
from tests.support.server import Server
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


def test_deliveries_over_the_rate_wait(receiver, hook, ada, clock, settings, monkeypatch):
    settings.THROTTLE = True
    monkeypatch.setitem(throttle.PER_WINDOW, "webhook deliveries", 1)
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
    monkeypatch.setattr(calls, "_tls", lambda: ours)
    with Receiver(theirs) as secure:
        webhook = ada.post("/webhooks", {"url": secure.url, "events": ["daily.final"]})
        assert pinged(ada, webhook)["status"] == status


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
