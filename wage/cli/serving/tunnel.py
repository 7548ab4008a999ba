"""Keeping a quick tunnel open."""

import asyncio
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import NoReturn

from wage.cli.serving import cloudflared

# A new tunnel can be refused once or twice, until it has propagated through Cloudflare's network.
REFUSALS_BEFORE_GIVING_UP = 3


@dataclass
class Tunnel:
    """Restarts cloudflared when it fails, but not while it may reconnect: each run gets a new address."""

    program: str
    local_url: str
    on_open: Callable[[str], None]
    """Called with the address whenever it begins to work, whether or not it is new."""
    on_trouble: Callable[[str], None]

    opening_seconds: float = 45
    first_pause_seconds: float = 1
    longest_pause_seconds: float = 60

    async def keep_open(self) -> NoReturn:
        loop, pause = asyncio.get_running_loop(), self.first_pause_seconds
        while True:
            began = loop.time()
            trouble = await self._run_once()
            if loop.time() - began > self.longest_pause_seconds:
                pause = self.first_pause_seconds
            self.on_trouble(f"{trouble} Trying again in {pause:g} s.")
            await asyncio.sleep(pause)
            pause = min(pause * 2, self.longest_pause_seconds)

    async def _run_once(self) -> str:
        self._last_error = ""
        try:
            async with (
                cloudflared.quick_tunnel(self.program, self.local_url) as lines,
                asyncio.timeout(self.opening_seconds) as opening,
            ):
                trouble = await self._follow(lines, opening)
        except TimeoutError:
            trouble = f"The tunnel did not open in {self.opening_seconds:g} s. {_CHECK}"
        except OSError as error:
            trouble = f"cloudflared could not be started: {error.strerror}."
        return f"{trouble} cloudflared said: {self._last_error.rstrip('.')}." if self._last_error else trouble

    async def _follow(self, lines: AsyncIterator[str], opening: asyncio.Timeout) -> str:
        address, is_open, refusals = None, False, 0
        async for line in lines:
            self._last_error = cloudflared.error_in(line) or self._last_error
            if address is None:
                address = found[1] if (found := cloudflared.ADDRESS.search(line)) else None
            elif cloudflared.CONNECTED.search(line) and not is_open:
                opening.reschedule(None)
                is_open, refusals, self._last_error = True, 0, ""
                self.on_open(address)
            elif cloudflared.DISCONNECTED.search(line) and is_open:
                is_open = False
                self.on_trouble("The tunnel has lost its connection, and is reconnecting.")
            elif (
                cloudflared.UNAUTHORIZED.search(line)
                and (refusals := refusals + 1) == REFUSALS_BEFORE_GIVING_UP
            ):
                return "Cloudflare has closed the tunnel."
        return f"The tunnel did not open. {_CHECK}" if opening.when() else "The tunnel has stopped."


_CHECK = "Is this computer online? Some networks block tunnels; a phone's hotspot may not."
