"""Checking a tunnel from outside: whether its name is in DNS, and whether its address answers."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

import dns.asyncquery
import dns.flags
import dns.message
import httpx
from dns.asyncresolver import Resolver
from dns.exception import DNSException

Probe = Literal["answers", "no_tunnel", "unreachable"]
"""`no_tunnel` is Cloudflare's own error page, so this computer is online."""

_NO_TUNNEL_STATUSES = {502, 504, *range(520, 531)}


@dataclass
class TunnelChecks:
    new_resolver: Callable[[], Resolver] = Resolver
    transport: httpx.AsyncBaseTransport = field(default_factory=httpx.AsyncHTTPTransport)
    dns_port: int = 53

    query_seconds: float = 2
    poll_seconds: float = 1
    name_seconds: float = 60
    blind_seconds: float = 12
    """The wait for a name where its servers cannot be asked. A name usually takes 3 to 6 s."""
    probe_seconds: float = 8

    async def wait_for_name(self, name: str) -> bool:
        """Wait until a new name can be looked up. False if it has not appeared in `name_seconds`.

        A resolver that is asked too early caches the name as missing for 30 minutes, for everyone who uses
        it. So only the zone's own servers are asked, which cache nothing.
        """
        clock = asyncio.get_running_loop().time
        began, servers = clock(), await self._servers_of(name.partition(".")[2])
        while replies := await self._ask_each(servers, name, "A"):
            if not all(reply.answer for reply in replies.values()):
                if clock() - began > self.name_seconds:
                    return False
                await asyncio.sleep(self.poll_seconds)
                continue
            # A phone's resolver may ask a copy of these servers that is a moment behind.
            await asyncio.sleep(2 * self.poll_seconds)
            return True
        await asyncio.sleep(began + self.blind_seconds - clock())
        return True

    async def probe(self, url: str) -> Probe:
        """Ask for a page of this server by its public address. Call `wait_for_name` first."""
        # Not /healthz, whose status is about storage.
        request = httpx.Request("GET", f"{url}/api/config", headers={"User-Agent": "wage"})
        try:
            async with asyncio.timeout(self.probe_seconds):
                response = await self.transport.handle_async_request(request)
                await response.aclose()
        except (httpx.TransportError, OSError):
            return "unreachable"
        return "no_tunnel" if response.status_code in _NO_TUNNEL_STATUSES else "answers"

    async def _servers_of(self, zone: str) -> list[str]:
        """The addresses of the zone's name servers that this network lets us reach."""
        try:
            async with asyncio.timeout(2 * self.query_seconds):
                resolver = self.new_resolver()
                names = await resolver.resolve(f"{zone}.", "NS")
                addresses = [str((await resolver.resolve(str(name), "A"))[0]) for name in names]
        except (DNSException, OSError):
            return []
        # Some networks divert all DNS to their own resolver. Find that out with a name that already exists.
        return list(await self._ask_each(addresses, zone, "SOA"))

    async def _ask_each(self, servers: list[str], name: str, kind: str) -> dict[str, dns.message.Message]:
        """The authoritative replies, by server."""

        async def ask(server: str) -> dns.message.Message | None:
            query = dns.message.make_query(name, kind, flags=dns.flags.Flag(0))  # No recursion.
            try:
                return await dns.asyncquery.udp(query, server, self.query_seconds, self.dns_port)
            except (DNSException, OSError):
                return None

        replies = zip(servers, await asyncio.gather(*map(ask, servers)), strict=True)
        return {server: reply for server, reply in replies if reply and reply.flags & dns.flags.AA}
