"""The client, and a server behind HTTPS whose certificate comes from an authority of our own."""

import asyncio
import ssl
import sys
import threading
from contextlib import suppress

import pytest
import trustme

from solitaire.client import Client, Unreachable
from tests.support.waiting import TIMEOUT


@pytest.fixture(autouse=True)
def no_named_certificates(monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.delenv("SSL_CERT_DIR", raising=False)


@pytest.fixture(scope="module")
def authority():
    return trustme.CA()


@pytest.fixture(scope="module")
def authority_file(authority):
    with authority.cert_pem.tempfile() as path:
        yield path


@pytest.fixture(scope="module")
def url(server, authority):
    """Of a relay that adds TLS to the server, with a certificate for 127.0.0.1."""
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)

    async def carry(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()

    async def relay(from_client, to_client):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", server.port)
        await asyncio.gather(carry(from_client, to_server), carry(from_server, to_client))

    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        listener = runner.run(asyncio.start_server(relay, "127.0.0.1", 0, ssl=context))
        loop = runner.get_loop()
        thread = threading.Thread(target=loop.run_forever)
        thread.start()
        yield f"https://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        listener.close()


@pytest.fixture
def installed(monkeypatch, authority_file):
    """OpenSSL finds our authority as the system's store. The real store is left alone."""
    if sys.platform != "linux":
        pytest.skip("the system's store is not OpenSSL's")
    paths = ssl.get_default_verify_paths()._replace(cafile=authority_file)
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: paths)
    monkeypatch.setattr(
        ssl.SSLContext,
        "set_default_verify_paths",
        lambda context: context.load_verify_locations(authority_file),
    )


@pytest.fixture
def named(monkeypatch, authority_file):
    monkeypatch.setenv("SSL_CERT_FILE", authority_file)


@pytest.mark.parametrize("trusted", ["installed", "named"])
def test_requests_and_sockets_trust_an_authority_that_is(trusted, request, url):
    request.getfixturevalue(trusted)
    with Client(url, timeout=TIMEOUT) as client:
        client.guest()
        with client.connect(client.new_game("usk")) as live:
            assert live.move("resign")["status"] == "lost"


def assert_refused(url, why):
    with Client(url, timeout=TIMEOUT) as client:
        with pytest.raises(Unreachable, match=why):
            client.guest()
        with pytest.raises(Unreachable, match=why):
            client.listen("/me")


def test_an_unknown_authority_is_refused(url):
    assert_refused(url, "(?i)certificate")


def test_a_certificate_for_another_name_is_refused(url, installed):
    assert_refused(url.replace("127.0.0.1", "localhost"), "Hostname mismatch")
