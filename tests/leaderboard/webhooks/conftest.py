import pytest

from solitaire.outgoing import calls
from tests.support.receivers import LOOPBACK, RESOLVER, Receiver


@pytest.fixture
def receiver(settings, monkeypatch, clock):
    """Deliveries to it are made within the job, since another thread would not see their rows."""
    settings.WEBHOOKS, settings.WEBHOOK_RESOLVER = True, RESOLVER
    settings.WEBHOOK_NETWORKS = [LOOPBACK]
    monkeypatch.setattr(calls, "_in_background", lambda work: work())
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def hook(receiver):
    """Registers a webhook to a path of the receiver."""

    def register(player, *events, path="/", status=201, **terms):
        body = {"url": receiver.url + path, "events": events or ["daily.final"], **terms}
        return player.post("/webhooks", body, status)

    return register
