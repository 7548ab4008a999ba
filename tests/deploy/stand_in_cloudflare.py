"""Name servers and an HTTP server on loopback, in place of the resolver's and Cloudflare's.

`python -m tests.deploy.stand_in_cloudflare` is `wage` with its tunnel's checks sent to these.
"""

import asyncio
import os
from contextlib import asynccontextmanager, closing

import dns.flags
import dns.message
import dns.rcode
import dns.rrset
import httpx
from dns.asyncresolver import Resolver

from wage.cli.serving import tunnel_checks
from wage.cli.serving.tunnel_checks import TunnelChecks

RECORDS = {
    ("trycloudflare.com.", "NS"): "ns.cloudflare.test.",
    ("trycloudflare.com.", "SOA"): "ns.cloudflare.test. dns.cloudflare.test. 1 10000 2400 604800 1800",
    ("ns.cloudflare.test.", "A"): "127.0.0.1",
}


class NameServer(asyncio.DatagramProtocol):
    has_tunnels = True
    silent = False

    def __init__(self, authoritative):
        self.authoritative, self.tunnel_queries = authoritative, 0

    def connection_made(self, transport):
        self.transport, self.port = transport, transport.get_extra_info("sockname")[1]

    def datagram_received(self, data, sender):
        reply = dns.message.make_response(query := dns.message.from_wire(data))
        name, kind = str(query.question[0].name), query.question[0].rdtype.name
        record = RECORDS.get((name, kind))
        if name.endswith(".trycloudflare.com."):
            self.tunnel_queries += 1
            record = self.has_tunnels and "127.0.0.1"
        if record:
            reply.answer.append(dns.rrset.from_text(name, 60, "IN", kind, record))
        else:
            reply.set_rcode(dns.rcode.NXDOMAIN)
        if self.authoritative:
            reply.flags |= dns.flags.AA
        if not self.silent:
            self.transport.sendto(reply.to_wire(), sender)


class Edge:
    status = 200
    """With None, it hangs up."""
    requests = 0

    async def answer(self, reader, writer):
        with closing(writer):
            if await reader.read(4096):
                self.requests += 1
                if self.status:
                    writer.write(f"HTTP/1.1 {self.status} X\r\nContent-Length: 0\r\n\r\n".encode())


class ToLoopback(httpx.AsyncHTTPTransport):
    def __init__(self, port):
        super().__init__(verify=False)
        self.port = port

    async def handle_async_request(self, request):
        request.url = request.url.copy_with(scheme="http", host="127.0.0.1", port=self.port)
        return await super().handle_async_request(request)


def checks_at(ports, **times):
    resolver_port, zone_port, edge_port = map(int, ports.split())
    resolver = Resolver(configure=False)
    resolver.port, resolver.nameservers = resolver_port, ["127.0.0.1"]
    return TunnelChecks(lambda: resolver, ToLoopback(edge_port), zone_port, poll_seconds=0.01, **times)


class Cloudflare:
    def __init__(self):
        self.resolver, self.zone, self.edge = NameServer(False), NameServer(True), Edge()


@asynccontextmanager
async def standing_in_for_cloudflare():
    cloudflare, loop = Cloudflare(), asyncio.get_running_loop()
    resolver, zone = cloudflare.resolver, cloudflare.zone
    await loop.create_datagram_endpoint(lambda: resolver, ("127.0.0.1", 0))
    await loop.create_datagram_endpoint(lambda: zone, ("127.0.0.1", 0))
    with closing(resolver.transport), closing(zone.transport):
        async with await asyncio.start_server(cloudflare.edge.answer, "127.0.0.1", 0) as edge:
            cloudflare.ports = f"{resolver.port} {zone.port} {edge.sockets[0].getsockname()[1]}"
            yield cloudflare


if __name__ == "__main__":
    from wage.cli import main

    tunnel_checks.TunnelChecks = lambda: checks_at(os.environ["STAND_IN_PORTS"])
    main()
