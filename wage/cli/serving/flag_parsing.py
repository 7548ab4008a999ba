"""Reading the flags that may be repeated. Each raises a `ValueError` fit to print."""

import difflib
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import fields, replace
from ipaddress import ip_network
from typing import Any

from wage.server.common.client_address import HOST, LOOPBACK
from wage.server.settings import CEILINGS, KIB, MAX_LIMIT, MIB, Limits, Network
from wage.server.storage.hosts import HostLimits

_UNITS = {"": 1, "kib": KIB, "mib": MIB, "gib": 1024 * MIB}


def limits_from(flags: Iterable[str] | None, limits: Limits) -> Limits:
    kinds = {limit.name: limit.type for limit in fields(Limits)}
    chosen: dict[str, Any] = {
        name: _amount(name, value, is_whole=kinds[name] is int) for name, value in _named_values(flags, kinds)
    }
    return replace(limits, **chosen)


def host_limits_from(flags: Iterable[str] | None) -> dict[str, int | None]:
    """A named host's limit may also be 0, or `default`, which gives None."""
    words = {"default": None, "0": 0}
    return {
        name: words[value.lower()] if value.lower() in words else int(_amount(name, value, is_whole=True))
        for name, value in _named_values(flags, HostLimits.__struct_fields__)
    }


def _named_values(flags: Iterable[str] | None, kinds: Collection[str]) -> Iterator[tuple[str, str]]:
    for flag in _each(flags):
        name, equals, value = flag.partition("=")
        if not equals:
            raise ValueError(f"--limit {flag!r} must be NAME=VALUE, as in --limit players=200.")
        if (name := name.lower().replace("-", "_")) not in kinds:
            near = difflib.get_close_matches(name, kinds, n=1)
            advice = f"Did you mean {near[0]}?" if near else f"There are: {', '.join(sorted(kinds))}."
            raise ValueError(f"--limit: no limit is called {name!r}. {advice}")
        yield name, value


def proxies_from(flags: Iterable[str] | None) -> tuple[Network, ...]:
    return tuple(map(_network, _each(flags)))


def this_computer(listening_on: str) -> tuple[Network, ...]:
    """The addresses from which a program on this computer connects."""
    return (*LOOPBACK, ip_network(listening_on))


def push_services_from(flags: Iterable[str] | None) -> tuple[str, ...]:
    origins = tuple(flag.removesuffix("/").lower() for flag in _each(flags))
    for origin in origins:
        if not re.fullmatch(r"(https://[a-z0-9.-]+|http://127\.0\.0\.1)(:[0-9]{1,5})?", origin):
            raise ValueError(
                f"--push-service {origin!r} must be a site, as in https://push.example.org. "
                "Only 127.0.0.1 may have http://."
            )
    return origins


def origins_from(flags: Iterable[str] | None) -> tuple[str, ...]:
    return tuple(map(_origin, _each(flags)))


def _each(flags: Iterable[str] | None) -> list[str]:
    return [entry for flag in flags or () for entry in re.split(r"\s+|,(?!\d{3}\b(?![.:]))", flag) if entry]


def _amount(name: str, text: str, *, is_whole: bool) -> float:
    number = re.fullmatch(r"(\d[\d_,]{0,20}(?:\.\d+)?)([kmg]ib)?", text.lower(), re.ASCII)
    is_size = name.endswith("_bytes")
    amount = 0.0
    if number and (is_size or not number[2]):
        amount = float(re.sub("[_,]", "", number[1])) * _UNITS[number[2] or ""]
    if amount <= 0 or (is_whole and not amount.is_integer()):
        kind = "a size, such as 65536 or 64KiB" if is_size else f"a {'whole ' * is_whole}number above 0"
        raise ValueError(f"--limit {name} must be {kind}, not {text!r}.")
    if amount > (most := CEILINGS.get(name, MAX_LIMIT)):
        raise ValueError(f"--limit {name} can be at most {most:,}.")
    return int(amount) if is_whole else amount


def _network(text: str) -> Network:
    try:
        network = ip_network(text, strict=False)
    except ValueError:
        raise ValueError(
            f"--trusted-proxy {text!r} must be an address or a network, such as 127.0.0.1 or 172.18.0.0/16."
        ) from None
    if network.prefixlen == 0:
        raise ValueError(f"--trusted-proxy {text} would let anyone claim any address. Name only the proxy.")
    return network


def _origin(text: str) -> str:
    if not (site := re.fullmatch(rf"(https?://{HOST})/?", text.lower(), re.ASCII)):
        raise ValueError(f"--allow-origin {text!r} must be a site with no path, such as https://example.org")
    return site[1]
