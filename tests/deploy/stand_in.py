"""A program named cloudflared that prints whatever a test tells it to, and opens no tunnel."""

import asyncio
import json
import sys
from contextlib import asynccontextmanager

from tests.server.harness import TIMEOUT_SECONDS

PROGRAM = """#!{python} -I
import json, os, socket, sys
with socket.create_connection(("127.0.0.1", {port})) as test:
    test.sendall(json.dumps([sys.argv[1:], dict(os.environ)]).encode() + b"\\n")
    for line in test.makefile():
        if line == "exit\\n":
            sys.exit(1)
        os.write(2, line.encode())
"""

# Worded as cloudflared words them.
REQUESTING = "INF Requesting new quick Tunnel on trycloudflare.com..."
REGISTERED = "INF Registered tunnel connection connIndex=0 event=0 ip=192.0.2.1 location=lhr01 protocol=http2"
RETRYING = "INF Retrying connection in up to 1s connIndex=0 event=0 ip=192.0.2.1"
UNAUTHORIZED = 'ERR Register tunnel error from server side error="Unauthorized: Tunnel not found" connIndex=0'
OFFLINE = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'
RATE_LIMITED = (
    "ERR Error unmarshaling QuickTunnel response: error code: 1015 "
    'error="invalid character \'e\' looking for beginning of value" status_code="429 Too Many Requests"'
)
NO_UDP = 'ERR Failed to dial a quic connection error="failed to dial to edge with quic: timeout" connIndex=0'
NO_TCP = (
    "ERR Unable to establish connection with Cloudflare edge "
    'error="DialContext error: dial tcp 192.0.2.1:7844: i/o timeout" connIndex=0'
)


class Run:
    def __init__(self, reader, writer):
        self._reader, self._writer = reader, writer

    async def introduce(self):
        self.arguments, self.variables = json.loads(await self._reader.readline())
        self.protocol = self.arguments[self.arguments.index("--protocol") + 1]
        return self

    def prints(self, *lines):
        self._writer.write("".join(f"{line}\n" for line in lines).encode())

    def logs(self, *lines):
        self.prints(*(f"2030-06-01T12:00:00Z {line}" for line in lines))

    def names(self, name):
        url = f"https://{name}.trycloudflare.com"
        self.logs(
            REQUESTING, "INF |  Your quick Tunnel has been created! Visit it at:  |", f"INF |  {url}    |"
        )
        return url

    def opens(self, name):
        url = self.names(name)
        self.logs(REGISTERED)
        return url

    def exits(self):
        self.prints("exit")

    async def has_ended(self):
        """The system closes its socket when it does."""
        return await asyncio.wait_for(self._reader.read(), TIMEOUT_SECONDS) == b""


class StandIn:
    def __init__(self, folder):
        self.path = folder / "cloudflared"
        self.runs = asyncio.Queue()

    async def next_run(self):
        return await (await asyncio.wait_for(self.runs.get(), TIMEOUT_SECONDS)).introduce()


@asynccontextmanager
async def standing_in(folder):
    stand_in, writers = StandIn(folder), []

    def connected(reader, writer):
        writers.append(writer)
        stand_in.runs.put_nowait(Run(reader, writer))

    async with await asyncio.start_server(connected, "127.0.0.1", 0) as server:
        stand_in.path.write_text(
            PROGRAM.format(python=sys.executable, port=server.sockets[0].getsockname()[1])
        )
        stand_in.path.chmod(0o755)
        try:
            yield stand_in
        finally:
            for writer in writers:
                writer.close()
