"""Where a call may lead: never to this server or its network, unless the host allows it."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address, ip_network

import httpx
import psutil
from django.conf import settings
from django.utils.module_loading import import_string
from django.utils.translation import gettext

GLOBAL_UNICAST, NAT64 = IPv6Network("2000::/3"), IPv6Network("64:ff9b::/96")
AZURE_PLATFORM = IPv4Address("168.63.129.16")  # it looks public, but is each Azure machine's host
USUAL_PORTS = (80, 443)

Address = IPv4Address | IPv6Address


class BadAddress(Exception):
    """Its text is for whoever gave the address."""


class NoLookup(BadAddress):
    """The name server did not answer, which says nothing about the address."""


def parse(text: str) -> httpx.URL:
    try:
        url = httpx.URL(text)
        is_whole = url.scheme in ("http", "https") and url.host and 0 < _port(url) < 2**16
    except (httpx.InvalidURL, ValueError):
        is_whole = False
    if not is_whole or b"%" in url.raw_host:  # which is how httpx writes what no name can have
        raise BadAddress(gettext("Give a whole address, beginning with https:// or http://."))
    if " " in text or not text.isprintable():
        raise BadAddress(gettext("The address has a space or an invisible character in it."))
    if url.userinfo:
        raise BadAddress(gettext("Leave the user and password out of the address."))
    return url


def checked(text: str) -> httpx.URL:
    """For an address that is about to be stored. A name server may be slow, so hold no lock."""
    url = parse(text)
    with suppress(NoLookup):  # every call checks it again
        permitted_addresses(url)
    return url


def permitted_addresses(url: httpx.URL) -> list[str]:
    """What the host's name stands for now. Connect to these, and never to the name: it could
    stand for something else a moment later."""
    found = _look_up(url.raw_host.decode(), _port(url))
    addresses = {_unwrapped(ip_address(text)) for text in found}
    if unlisted := {address for address in addresses if not _is_listed(address)}:
        if not all(map(_is_public, unlisted)):
            raise BadAddress(
                gettext("That is a private or local address, which this site does not call.")
            )
        if _port(url) not in USUAL_PORTS:
            raise BadAddress(gettext("This site calls only the usual ports, 443 and 80."))
        if unlisted & _own_addresses():
            raise BadAddress(gettext("That is this site's own address, which it does not call."))
    return found


def _look_up(host: str, port: int) -> list[str]:
    resolve = import_string(settings.WEBHOOK_RESOLVER)
    try:
        found = resolve(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        if isinstance(error, socket.gaierror) and error.errno == socket.EAI_AGAIN:
            raise NoLookup(gettext("Its name could not be looked up.")) from None
        raise BadAddress(gettext("No server has that name.")) from None
    return list(dict.fromkeys(place[0] for *_, place in found))


def _is_listed(address: Address) -> bool:
    return any(address in ip_network(network) for network in settings.WEBHOOK_NETWORKS)


def _is_public(address: Address) -> bool:
    is_unicast = address in GLOBAL_UNICAST if address.version == 6 else not address.is_multicast
    return is_unicast and address.is_global and address != AZURE_PLATFORM


def _own_addresses() -> set[Address]:
    """Those of this machine's interfaces and, since it may be behind NAT, of the site's names."""
    found = [
        each.address
        for interface in psutil.net_if_addrs().values()
        for each in interface
        if each.family in (socket.AF_INET, socket.AF_INET6)
    ]
    for name in {httpx.URL(settings.PUBLIC_URL).host, *settings.ALLOWED_HOSTS}:
        found += _addresses_of(name.strip(".[]"))
    return {_unwrapped(ip_address(text)) for text in found}


def _addresses_of(own_name: str) -> list[str]:
    with suppress(ValueError):
        return [str(ip_address(own_name))]
    try:
        return _look_up(own_name, 443) if "." in own_name else []  # no public name lacks a dot
    except NoLookup:
        raise
    except BadAddress:  # the site may answer to a name that no name server knows
        return []


def _unwrapped(address: Address) -> Address:
    """Some IPv6 addresses are only a way to reach an IPv4 one."""
    if isinstance(address, IPv4Address):
        return address
    if address in NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour or address


def _port(url: httpx.URL) -> int:
    return (443 if url.scheme == "https" else 80) if url.port is None else url.port
