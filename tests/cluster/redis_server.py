"""A real redis-server on loopback, which keeps its data as the one in deploy/ does."""

import asyncio
import os
import shutil
import signal
import socket
from contextlib import suppress
from pathlib import Path

import pytest

from tests.server.harness import TIMEOUT_SECONDS
from wage.cluster.address import StoreAddress
from wage.cluster.redis_client import RedisClient
from wage.journal import StorageError

SHIPPED = Path(__file__).parents[2] / "deploy" / "cluster" / "valkey.conf"
PASSWORD = "s3cret/with#marks"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class RedisServer:
    def __init__(self, folder):
        self.program = shutil.which("redis-server") or shutil.which("valkey-server")
        if not self.program:
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("This test needs redis-server.")
        self.folder, self.port, self.process = folder, free_port(), None
        self.url = f"redis://:s3cret%2Fwith%23marks@127.0.0.1:{self.port}"
        self.address = StoreAddress.from_url(self.url)
        folder.mkdir()

    async def start(self, *more):
        settings = {"bind": "127.0.0.1", "port": self.port, "dir": self.folder, "requirepass": PASSWORD}
        flags = [word for name, value in settings.items() for word in (f"--{name}", value)]
        self.process = await asyncio.create_subprocess_exec(
            self.program, SHIPPED, *map(str, [*flags, *more]), stdout=asyncio.subprocess.DEVNULL
        )
        async with asyncio.timeout(TIMEOUT_SECONDS):
            while self.process.returncode is None:
                with suppress(StorageError):
                    return await self.command("DBSIZE")
                await asyncio.sleep(0.02)
        pytest.fail("redis-server did not start")

    async def command(self, *words):
        redis_client = RedisClient(self.address, TIMEOUT_SECONDS, connections=1)
        try:
            return await redis_client.command(*words)
        finally:
            await redis_client.close()

    async def leases(self):
        flat = [word.decode() for word in await self.command("HGETALL", "wage:leases")]
        return dict(zip(flat[::2], flat[1::2], strict=True))

    async def journal(self, code):
        entries = await self.command("XRANGE", f"wage:session:{code}:journal:1", "-", "+")
        return b"".join(data for _, (_, data) in entries)

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    async def kill(self):
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.process.wait()


class FlakyProxy:
    """A TCP proxy to the store that can lose replies, or be cut."""

    def __init__(self, port):
        self.to = port
        self.replies_to_lose = 0
        self.is_cut = False
        self._writers = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        self.url = f"redis://:s3cret%2Fwith%23marks@127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for writer in self._writers:
            writer.close()

    async def _connect(self, near_reader, near):
        far_reader, far = await asyncio.open_connection("127.0.0.1", self.to)
        self._writers |= {near, far}
        await asyncio.gather(self._carry(near_reader, far), self._carry(far_reader, near))

    async def _carry(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                if self.replies_to_lose and data == b"$4\r\ndone\r\n":
                    self.replies_to_lose -= 1
                    break
                if not self.is_cut:
                    writer.write(data)
        writer.close()
