"""Redis's address, written so that the broker, the channel layer and the cache read it alike.

Each parses it for itself. Left alone, the broker trusts any certificate and fails on most options,
and both it and the cache take a semicolon in a password for the start of a second address.
"""

import re
import ssl
from contextlib import suppress
from urllib.parse import SplitResult, parse_qsl, quote, unquote, urlencode, urlsplit

TLS_OPTIONS = (
    "ssl_ca_certs",
    "ssl_ca_data",
    "ssl_certfile",
    "ssl_keyfile",
    "ssl_ciphers",
    "ssl_cert_reqs",
    "ssl_check_hostname",
)


class BadAddress(Exception):
    """Its words follow the setting's name, and never quote a password."""


def unambiguous(url: str) -> str:
    parts = _split(url)
    options = dict(parse_qsl(parts.query))
    number = options.pop("db", parts.path.removeprefix("/") or "0")
    if not re.fullmatch("[0-9]{1,9}", number):
        raise BadAddress("must name its database by number, as in redis://HOST:6379/0.")
    for option in options:
        if option not in TLS_OPTIONS:
            known = ", ".join(["db", *TLS_OPTIONS])
            raise BadAddress(f"has the option {option!r}. Leave it out: it can have {known}.")
        if parts.scheme == "redis":
            raise BadAddress(f"has the option {option!r}, so it must begin with rediss://.")
    if parts.scheme == "rediss":
        options |= _checks(options)
        _try_certificates(options)
    user, password = (quote(unquote(word or ""), "") for word in (parts.username, parts.password))
    login = f"{user}:{password}@" if user or password else ""
    host = parts.netloc.rpartition("@")[2]
    return f"{parts.scheme}://{login}{host}/{int(number)}?{urlencode(options)}".removesuffix("?")


def _split(url: str) -> SplitResult:
    """A bare / ? or # in a password ends the address early, and leaves the @ behind."""
    with suppress(ValueError):
        parts = urlsplit(url)
        whole = "@" not in parts.path + parts.query and "#" not in url and parts.port != 0
        one_host = re.fullmatch(r"[\w.:-]+", parts.hostname or "")
        if parts.scheme in ("redis", "rediss") and whole and one_host:
            return parts
    raise BadAddress(
        "must be written as redis://HOST:6379/0, or as redis://:PASSWORD@HOST:6379/0 with any of "
        "@ : / ? # in the password percent-encoded. Leave it unset for one process."
    )


def _checks(options: dict[str, str]) -> dict[str, str]:
    """The certificate and the host's name are both checked, unless the address says otherwise."""
    wanted = options.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
    if wanted not in ("required", "optional", "none"):
        raise BadAddress("must have ssl_cert_reqs=required or ssl_cert_reqs=none, or neither.")
    unchecked = options.get("ssl_check_hostname", "").lower() in ("false", "no", "off", "0")
    by_name = wanted != "none" and not unchecked
    return {"ssl_cert_reqs": wanted, "ssl_check_hostname": "true" if by_name else "false"}


def _try_certificates(options: dict[str, str]) -> None:
    """Now, or a wrong file would look like an outage later."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    for option, value in options.items():
        try:
            match option:
                case "ssl_ca_certs":
                    context.load_verify_locations(value)
                case "ssl_ca_data":
                    context.load_verify_locations(cadata=value)
                case "ssl_certfile" | "ssl_keyfile":
                    certificate = options.get("ssl_certfile", "")
                    context.load_cert_chain(certificate, options.get("ssl_keyfile"), password="")
                case "ssl_ciphers":
                    context.set_ciphers(value)
        except (OSError, TypeError, ValueError) as error:
            raise BadAddress(f"has an {option} that cannot be used ({error}).") from None
