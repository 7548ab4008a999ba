"""Keeping a quick tunnel open."""

import asyncio
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, replace
from typing import NoReturn

from wage.cli.serving import cloudflared
from wage.cli.serving.tunnel_checks import TunnelChecks

# A new tunnel can be refused once or twice, until it has propagated through Cloudflare's network.
REFUSALS_BEFORE_GIVING_UP = 3
# Each try is at another of Cloudflare's addresses.
DIALS_BEFORE_GIVING_UP = 2
PROBES_BEFORE_WARNING = 2
# Longer than cloudflared's longest wait between tries, which is 64 s.
PROBES_BEFORE_GIVING_UP = 12


@dataclass(frozen=True, slots=True)
class _Ending:
    """Why a run of cloudflared is over."""

    message: str
    try_http2: bool = False
    wait_longest: bool = False
    """Trying again soon would not help, and would count against Cloudflare's rate limit."""


_CHECK = "Is this computer online? Some networks block tunnels; a phone's hotspot may not."
_NO_QUIC = _Ending("The tunnel cannot connect over UDP, so it is trying TCP.", try_http2=True)
_PORT_BLOCKED = _Ending(
    "This computer is online, but its network blocks outbound port 7844, which the tunnel needs. "
    "Use another network, such as a phone's hotspot.",
    wait_longest=True,
)
_RATE_LIMITED = _Ending(
    "Cloudflare has had too many requests for tunnels from this network (429 Too Many Requests). "
    "Wait some minutes, or use another network, such as a phone's hotspot.",
    wait_longest=True,
)


@dataclass
class Tunnel:
    """Restarts cloudflared when it fails, but not while it may reconnect: each run gets a new address."""

    program: str
    local_url: str
    on_open: Callable[[str], None]
    """Called with the address whenever it begins to work, whether or not it is new."""
    on_trouble: Callable[[str], None]
    checks: TunnelChecks

    opening_seconds: float = 45
    first_pause_seconds: float = 1
    longest_pause_seconds: float = 60
    probe_every_seconds: float = 10

    async def keep_open(self) -> NoReturn:
        loop, pause = asyncio.get_running_loop(), self.first_pause_seconds
        while True:
            began = loop.time()
            # QUIC notices a dead link in 5 s, but guest networks often block its UDP. cloudflared's own
            # fallback can take minutes.
            ending = await _Run(self, "quic").until_it_ends()
            if ending.try_http2:
                self.on_trouble(ending.message)
                ending = await _Run(self, "http2").until_it_ends()
            if ending.wait_longest:
                pause = self.longest_pause_seconds
            elif loop.time() - began > self.longest_pause_seconds:
                pause = self.first_pause_seconds
            self.on_trouble(f"{ending.message} Trying again in {pause:g} s.")
            await asyncio.sleep(pause)
            pause = min(pause * 2, self.longest_pause_seconds)


class _Run:
    """One run of cloudflared, and so one address. It follows the output, and checks the address."""

    def __init__(self, tunnel: Tunnel, protocol: cloudflared.Protocol) -> None:
        self._tunnel = tunnel
        self._protocol = protocol
        self._address = self._last_error = ""
        self._has_connected = asyncio.Event()
        self._is_connected = self._is_in_dns = self._is_open = False
        self._failed_probes = 0

    async def until_it_ends(self) -> _Ending:
        tunnel = self._tunnel
        try:
            async with cloudflared.quick_tunnel(tunnel.program, tunnel.local_url, self._protocol) as lines:
                tasks = [asyncio.create_task(self._follow(lines)), asyncio.create_task(self._check())]
                try:
                    ending = await next(iter(asyncio.as_completed(tasks)))
                finally:
                    for task in tasks:
                        task.cancel()
                    await asyncio.wait(tasks)
        except OSError as error:
            return _Ending(f"cloudflared could not be started: {error.strerror}.")
        if self._last_error and ending not in (_NO_QUIC, _RATE_LIMITED):
            said = self._last_error.rstrip(".")
            return replace(ending, message=f"{ending.message} cloudflared said: {said}.")
        return ending

    async def _follow(self, lines: AsyncIterator[str]) -> _Ending:
        refusals = failed_dials = 0
        async for line in lines:
            self._last_error = (error := cloudflared.error_in(line) or "") or self._last_error
            if not self._address:
                if cloudflared.RATE_LIMITED.search(line):
                    return _RATE_LIMITED
                self._address = found[1] if (found := cloudflared.ADDRESS.search(line)) else ""
            elif cloudflared.CONNECTED.search(line):
                self._has_connected.set()
                self._is_connected, self._failed_probes, self._last_error, refusals = True, 0, "", 0
                self._report()
            elif cloudflared.DISCONNECTED.search(line) and self._is_connected:
                self._is_connected = False
                self._report()
            elif cloudflared.UNAUTHORIZED.search(line):
                if (refusals := refusals + 1) == REFUSALS_BEFORE_GIVING_UP:
                    return _Ending("Cloudflare has closed the tunnel.")
            elif cloudflared.DIAL_FAILED.search(error) and not self._has_connected.is_set():
                if self._protocol == "quic":
                    return _NO_QUIC
                if (failed_dials := failed_dials + 1) == DIALS_BEFORE_GIVING_UP:
                    return _PORT_BLOCKED
        if self._has_connected.is_set():
            return _Ending("The tunnel has stopped.")
        return self._did_not_open("The tunnel did not open.")

    def _did_not_open(self, message: str) -> _Ending:
        return _NO_QUIC if self._address and self._protocol == "quic" else _Ending(f"{message} {_CHECK}")

    async def _check(self) -> _Ending:
        tunnel = self._tunnel
        try:
            await asyncio.wait_for(self._has_connected.wait(), tunnel.opening_seconds)
        except TimeoutError:
            return self._did_not_open(f"The tunnel did not open in {tunnel.opening_seconds:g} s.")
        if not await tunnel.checks.wait_for_name(self._address.removeprefix("https://")):
            return _Ending("The tunnel connected, but Cloudflare did not publish its name.")
        self._is_in_dns = True
        self._report()
        return await self._keep_probing()

    async def _keep_probing(self) -> _Ending:
        """Over HTTP/2 cloudflared sends no pings, and can miss a dead link for many minutes."""
        has_answered, without_tunnel = False, 0
        while without_tunnel < PROBES_BEFORE_GIVING_UP:
            await asyncio.sleep(self._tunnel.probe_every_seconds)
            result = await self._tunnel.checks.probe(self._address)
            without_tunnel = without_tunnel + 1 if result == "no_tunnel" else 0
            if result == "answers":
                has_answered, self._failed_probes = True, 0
            # A school's filter may keep this computer from an address that phones can reach. So no reply
            # counts only after there has been one, and only where cloudflared would not know better.
            elif result == "no_tunnel" or (has_answered and self._protocol == "http2"):
                self._failed_probes += 1
            self._report()
        return _Ending("This computer is online, but the tunnel has not reconnected.")

    def _report(self) -> None:
        was_open = self._is_open
        self._is_open = self._is_connected and self._is_in_dns and self._failed_probes < PROBES_BEFORE_WARNING
        if self._is_open and not was_open:
            self._tunnel.on_open(self._address)
        elif was_open and not self._is_connected:
            self._tunnel.on_trouble("The tunnel has lost its connection, and is reconnecting.")
        elif was_open and not self._is_open:
            self._tunnel.on_trouble("The tunnel's address has stopped answering. Is this computer online?")
