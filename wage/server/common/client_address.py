"""A request's client address, scheme and host behind any proxies, and the check of its origin."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.settings import Network

LOOPBACK: tuple[Network, ...] = (ip_network("127.0.0.0/8"), ip_network("::1/128"))

HOST = r"(?:[\w.-]{1,253}|\[[0-9a-fA-F:.]{2,45}\])(?::\d{1,5})?"
_HOST = re.compile(HOST, re.ASCII)
_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([\d.]+):\d+")
_SCHEMES = {"http": "http", "ws": "http", "https": "https", "wss": "https"}
_MAX_HOPS = 16

Headers = Callable[[str], list[str]]
"""From a header's name to each of its lines."""


@dataclass(frozen=True, slots=True)
class ClientAddress:
    address: str
    """What limits are counted by. For IPv6 it is the /64, all of which belongs to one subscriber."""

    scheme: str
    host: str
    """Empty if the request named none that is well formed."""

    is_forwarded: bool = False
    """Another node of the cluster has passed the request on."""

    def check_origin(self, origin: str | None, others: Iterable[str | None]) -> None:
        """Refuse another site's page. Only browsers send an `Origin`, and a page cannot forge it."""
        if origin is None:
            return
        # A proxy that is not trusted cannot tell us that the page came over HTTPS.
        own = [f"https://{self.host}", f"{self.scheme}://{self.host}"]
        if canonical_origin(origin) not in (canonical_origin(site) for site in (*own, *others) if site):
            message = tr("This server takes no requests from that site. See --public-url and --allow-origin.")
            raise Refusal(RefusalCode.BAD_ORIGIN, message)


def client_address_from(
    peer: str, scheme: str, headers: Headers, proxies: Sequence[Network]
) -> ClientAddress:
    """Each proxy appends what it saw, so trust the list from the right, up to the first that is no proxy."""
    address, hosts = _parsed(peer), headers("host")
    if _is_among(address, proxies):
        for hop in reversed(_listed(headers("x-forwarded-for"))[-_MAX_HOPS:]):
            if (earlier := _parsed(hop)) is None:
                break
            if not _is_among(address := earlier, proxies):
                break
        for forwarded in _listed(headers("x-forwarded-proto"))[-1:]:
            scheme = _SCHEMES.get(forwarded.lower(), scheme)
        hosts = _listed(headers("x-forwarded-host")) or hosts
    return ClientAddress(
        _counted_as(address), scheme, hosts[-1] if hosts and _HOST.fullmatch(hosts[-1]) else ""
    )


def direct_address(peer: str, proxies: Sequence[Network]) -> str | None:
    """The address to count a connection by. None for a trusted proxy, which carries many clients'."""
    address = _parsed(peer)
    return None if _is_among(address, proxies) else _counted_as(address)


def canonical_origin(site: str) -> str:
    site = site.lower()
    return site.removesuffix(":443" if site.startswith("https:") else ":80")


def _listed(lines: list[str]) -> list[str]:
    return [entry.strip() for line in lines for entry in line.split(",")]


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    if with_port := _WITH_PORT.fullmatch(text):
        text = with_port[1] or with_port[2] or ""
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address


def _is_among(address: IPv4Address | IPv6Address | None, networks: Sequence[Network]) -> bool:
    return address is not None and any(address in network for network in networks)


def _counted_as(address: IPv4Address | IPv6Address | None) -> str:
    if isinstance(address, IPv6Address):
        return f"{IPv6Address(int(address) >> 64 << 64)}/64"
    return str(address or "unknown")
