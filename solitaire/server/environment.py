"""Reading settings from the environment. A wrong one is refused with a line on how to mend it."""

import ipaddress
import os
import re
import sys
import warnings
from collections.abc import Collection
from contextlib import suppress
from typing import Any
from urllib.parse import unquote, urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import environ
from django.core.exceptions import ImproperlyConfigured

from .redis_address import BadAddress, unambiguous

_SWITCH = dict.fromkeys(("on", "true", "yes", "1"), True)
_SWITCH |= dict.fromkeys(("off", "false", "no", "0"), False)
_MAIL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}
_EMAIL = r"[^\s<>@,]+@[^\s<>@,]+"
_HOST = r"(\.?[a-z0-9_-]+(\.[a-z0-9_-]+)*|\[[0-9a-f:.]+\])"


def load_settings() -> None:
    """For every way in. Django would hide a wrong setting, or show it as a traceback."""
    from django.conf import settings

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "solitaire.server.settings")
    try:
        settings.INSTALLED_APPS  # noqa: B018
    except ImproperlyConfigured as error:
        sys.exit(f"solitaire: {error}")


def text(name: str) -> str:
    """An empty variable counts as unset, since compose files pass those on."""
    return os.environ.get(name, "").strip()


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def switch(name: str, default: bool) -> bool:
    value = text(name)
    if value and value.lower() not in _SWITCH:
        raise ImproperlyConfigured(f"Set {name} to on or off, not {value!r}.")
    return _SWITCH.get(value.lower(), default)


def choice(name: str, choices: Collection[str], default: str) -> str:
    value = text(name).lower() or default
    if value not in choices:
        raise ImproperlyConfigured(f"Set {name} to one of {', '.join(choices)}, not {value!r}.")
    return value


def several(name: str, choices: Collection[str]) -> list[str]:
    for value in words(name):
        if value not in choices:
            raise ImproperlyConfigured(f"{name} has {value!r}. Choose from {', '.join(choices)}.")
    return list(dict.fromkeys(words(name)))


def share(name: str, default: float) -> float:
    with suppress(ValueError):
        if 0 <= (value := float(text(name) or default)) <= 1:
            return value
    raise ImproperlyConfigured(f"Set {name} to a number from 0 to 1, not {text(name)!r}.")


def number(name: str, default: int, least: int) -> int:
    with suppress(ValueError):
        if (value := int(text(name) or default)) >= least:
            return value
    raise ImproperlyConfigured(f"Set {name} to a whole number from {least} up, not {text(name)!r}.")


def zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(text(name) or "UTC")
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ImproperlyConfigured(
            f"Set {name} to a time zone's name, such as Europe/Berlin, not {text(name)!r}."
        ) from None


def hosts(name: str) -> list[str]:
    for value in words(name):
        if value != "*" and not re.fullmatch(_HOST, value.lower()):
            raise ImproperlyConfigured(
                f"{name} has {value!r}. Give names or addresses with no scheme or port, "
                "such as cards.example.org,192.168.1.20."
            )
    return words(name)


def networks(name: str) -> list[str]:
    try:
        return [str(ipaddress.ip_network(value)) for value in words(name)]
    except ValueError as error:
        raise ImproperlyConfigured(
            f"Set {name} to addresses or networks, such as 127.0.0.1,10.0.0.0/8: {error}."
        ) from None


def origin(name: str) -> str:
    """As a browser writes it: in lower case, and without the scheme's own port."""
    value = text(name).lower().removesuffix("/")
    if value and not re.fullmatch(rf"https?://{_HOST}(:\d{{1,5}})?", value):
        raise ImproperlyConfigured(
            f"Set {name} to the site's address with no path, such as https://cards.example.org."
        )
    return value.removesuffix(":443" if value.startswith("https:") else ":80")


def sender(name: str) -> str:
    if (value := text(name)) and not re.fullmatch(rf"{_EMAIL}|[^<>@,\n]*<{_EMAIL}>", value):
        raise ImproperlyConfigured(
            f"Write {name} as cards@example.org, or Cards <cards@example.org>."
        )
    return value


# These never quote the address that they refuse: it may hold a password.


def database(name: str) -> dict[str, Any]:
    with suppress(ValueError), warnings.catch_warnings(action="ignore"):
        if urlsplit(text(name)).scheme in ("postgres", "postgresql", "sqlite"):
            found: dict[str, Any] = environ.Env.db_url_config(text(name))
            if found.get("NAME") not in (None, "", ":memory:") and _has_whole_address(text(name)):
                return found
    raise ImproperlyConfigured(
        f"Write {name} as postgres://USER:PASSWORD@HOST:5432/NAME, with any of @ : / ? # in the "
        "password percent-encoded. Leave it unset for SQLite."
    )


def mail_server(name: str) -> dict[str, Any]:
    """Django's settings for it, if there is one."""
    if not text(name):
        return {}
    with suppress(ValueError):
        url = urlsplit(text(name))
        if url.scheme in _MAIL_PORTS and url.hostname and _has_whole_address(text(name)):
            return {
                "EMAIL_HOST": url.hostname,
                "EMAIL_PORT": url.port or _MAIL_PORTS[url.scheme],
                "EMAIL_HOST_USER": unquote(url.username or ""),
                "EMAIL_HOST_PASSWORD": unquote(url.password or ""),
                "EMAIL_USE_TLS": url.scheme == "smtp+tls",
                "EMAIL_USE_SSL": url.scheme == "smtp+ssl",
            }
    raise ImproperlyConfigured(
        f"Write {name} as smtp+tls://USER:PASSWORD@HOST:587, or with smtp+ssl or smtp, and with "
        "any of @ : / ? # in the user and password percent-encoded."
    )


def redis_url(name: str) -> str:
    try:
        return text(name) and unambiguous(text(name))
    except BadAddress as error:
        raise ImproperlyConfigured(f"{name} {error}") from None


def _has_whole_address(url: str) -> bool:
    """A bare / ? or # in a password ends the address early, and leaves the @ behind."""
    parts = urlsplit(url)
    return parts.scheme == "sqlite" or ("@" not in parts.path + parts.fragment and parts.port != 0)
