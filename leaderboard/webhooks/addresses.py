"""Where a webhook may lead: never into the server's own network, unless the host allows it."""

import socket
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address, ip_network

import httpx
from django.conf import settings
from django.utils.module_loading import import_string

GLOBAL_UNICAST, NAT64 = IPv6Network("2000::/3"), IPv6Network("64:ff9b::/96")


class BadAddress(Exception):
    """Its text is for the webhook's owner."""


class NoLookup(BadAddress):
    """The name server did not answer, which says nothing about the address."""


def parse(text: str) -> httpx.URL:
    try:
        url = httpx.URL(text)
        is_whole = url.scheme in ("http", "https") and url.host and 0 < _port(url) < 2**16
    except (httpx.InvalidURL, ValueError):
        is_whole = False
    if not is_whole or b"%" in url.raw_host:  # which is how httpx writes what no name can have
        raise BadAddress("Give a whole address, beginning with https:// or http://.")
    if " " in text or not text.isprintable():
        raise BadAddress("The address has a space or an invisible character in it.")
    if url.userinfo:
        raise BadAddress("Leave the user and password out of the address.")
    return url


def permitted_addresses(url: httpx.URL) -> list[str]:
    """What the host's name stands for now. Connect to these, and never to the name: it could
    stand for something else a moment later."""
    resolve = import_string(settings.WEBHOOK_RESOLVER)
    try:
        found = resolve(url.raw_host.decode(), _port(url), type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        if isinstance(error, socket.gaierror) and error.errno == socket.EAI_AGAIN:
            raise NoLookup("Its name could not be looked up.") from None
        raise BadAddress("No server has that name.") from None
    addresses = list(dict.fromkeys(place[0] for *_, place in found))
    if not all(map(is_permitted, addresses)):
        raise BadAddress("That is a private or local address, which this site does not call.")
    return addresses


def is_permitted(text: str) -> bool:
    address = _unwrapped(ip_address(text))
    if any(address in ip_network(network) for network in settings.WEBHOOK_NETWORKS):
        return True
    is_unicast = address in GLOBAL_UNICAST if address.version == 6 else not address.is_multicast
    return is_unicast and address.is_global


def _unwrapped(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    """Some IPv6 addresses are only a way to reach an IPv4 one."""
    if isinstance(address, IPv4Address):
        return address
    if address in NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour or address


def _port(url: httpx.URL) -> int:
    return (443 if url.scheme == "https" else 80) if url.port is None else url.port
