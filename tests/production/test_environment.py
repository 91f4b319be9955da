from functools import partial

import pytest
from django.core.exceptions import ImproperlyConfigured

from solitaire.server import environment as env

share, switch = partial(env.share, default=0.5), partial(env.switch, default=True)
several = partial(env.several, choices=["usk", "lasker"])
connections = partial(env.number, default=24, least=2)


@pytest.mark.parametrize(
    ("read", "text", "value"),
    [
        (switch, "", True),
        (switch, " OFF ", False),
        (share, "0", 0),
        (several, "", []),
        (several, "lasker, usk,lasker", ["lasker", "usk"]),
        (env.hosts, ".example.org, [fd00::1] 10.0.0.2", [".example.org", "[fd00::1]", "10.0.0.2"]),
        (env.networks, "127.0.0.1,10.0.0.0/8", ["127.0.0.1/32", "10.0.0.0/8"]),
        (env.origin, "https://Cards.example.org:443/", "https://cards.example.org"),
        (env.origin, "http://[::1]:8080", "http://[::1]:8080"),
        (lambda name: env.mail_server(name)["EMAIL_PORT"], "smtp+ssl://mail", 465),
        (lambda name: env.mail_server(name)["EMAIL_HOST_USER"], "smtp://a%40b:p@mail", "a@b"),
        (env.sender, "Cards <cards@example.org>", "Cards <cards@example.org>"),
        (connections, "", 24),
        (connections, "5", 5),
        (env.redis_url, "redis://:p%40s;s@[::1]:7000?db=2", "redis://:p%40s%3Bs@[::1]:7000/2"),
        (
            env.redis_url,
            "rediss://cache?ssl_cert_reqs=CERT_NONE",
            "rediss://cache/0?ssl_cert_reqs=none&ssl_check_hostname=false",
        ),
        (lambda name: env.database(name)["PASSWORD"], "postgresql://me:p%23ss@db/cards", "p#ss"),
        (lambda name: env.database(name)["NAME"], "postgres:///cards?host=/run/db", "cards"),
    ],
)
def test_a_setting_is_read(monkeypatch, read, text, value):
    monkeypatch.setenv("SETTING", text)
    assert read("SETTING") == value


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (switch, "of"),
        (env.sender, "Cards"),
        *((env.mail_server, text) for text in ("mail:25", "smtp://me:hunter2#x@mail", "smtp://")),
        *((share, text) for text in ("lots", "nan", "-1", "5")),
        (several, "usk,uks"),
        *((env.hosts, text) for text in ("https://example.org", "10.0.0.2:8000")),
        *((env.networks, text) for text in ("*", "proxy", "10.0.0.1/8")),
        *((env.origin, text) for text in ("example.org", "https://example.org/cards")),
        *(
            (env.redis_url, text)
            for text in ("cache:6379", "redis://:hunter2@cache:six", "redis://:hunter2/x@cache")
        ),
        *(
            (env.redis_url, text)
            for text in (
                "redis://cache/first",
                "redis://one,two/0",
                "redis://me:12?hunter2=x@cache",
                "redis://:hunter2@cache/0?socket_timeout=5",
                "redis://:hunter2@cache/0?ssl_cert_reqs=none",
                "rediss://:hunter2@cache/0?ssl_cert_reqs=perhaps",
                "rediss://:hunter2@cache/0?ssl_ca_certs=/no/such/file",
                "rediss://:hunter2@cache/0?ssl_keyfile=/no/such/file",
            )
        ),
        *((connections, text) for text in ("many", "1", "2.5")),
        *(
            (env.database, text)
            for text in (
                "hunter2",
                "mysql://me:hunter2@db/cards",
                "postgres://me:hunter2@db",
                "postgres://me:hunter2@db:five/cards",
                "postgres://me:12/hunter2@db/cards",
                "postgres://me:hunter2@[db/cards",
                "sqlite://:memory:",
            )
        ),
    ],
)
def test_a_wrong_setting_is_refused_by_name_and_without_its_password(monkeypatch, read, text):
    monkeypatch.setenv("SETTING", text)
    with pytest.raises(ImproperlyConfigured, match="SETTING") as refusal:
        read("SETTING")
    assert "hunter2" not in str(refusal.value)
