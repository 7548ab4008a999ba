"""Real `wage serve` processes on loopback, one at a time, whose calendar can be set."""

import asyncio
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import AsyncExitStack, asynccontextmanager

import httpx
from websockets.asyncio.client import connect

from tests.cluster.redis_server import free_port
from tests.environment import without_settings
from tests.server.harness import TIMEOUT_SECONDS, Client, bearer, north

# Imports and games take most of a start, so they load once, and each server is a fork that runs the command.
# A fork is waited for only after it has been signalled, so its id cannot have passed to another process.
_LAUNCHER = """
import functools, json, os, sys, time
import wage.cli.serve, wage.cli.serving.process, wage.cluster.leases, wage.cluster.node
from wage.cli import app
library = wage.cli.serve.open_library([])
wage.cli.serve.open_library = lambda _: library
wage.server.registry.join_codes.all_codes()
for line in sys.stdin:
    log, shift, *arguments = json.loads(line)
    if (pid := os.fork()) == 0:
        for stream in (1, 2):
            os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), stream)
        times = {"tick_seconds": 0.05, "calendar": lambda: time.time() + shift}
        wage.cli.serve.Settings = functools.partial(wage.cli.serve.Settings, **times)
        wage.cluster.leases.Leases.calendar = staticmethod(times["calendar"])  # A node's is its store's.
        app(["serve", *arguments])
    print(pid, flush=True)
    sys.stdin.readline()
    print(os.waitpid(pid, 0)[1], flush=True)
"""


class Launcher:
    def __init__(self):
        plain = without_settings()
        # With -P the working directory does not decide which `wage` is imported.
        command = [sys.executable, "-P", "-u", "-c", _LAUNCHER]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=plain)

    @asynccontextmanager
    async def serving(self, data, *flags, now=None, stop=signal.SIGTERM):
        """Serves the folder `data`, with the calendar at `now`. The log is written beside the folder."""
        log, port = data.with_name("log"), free_port()
        log.write_text("")
        arguments = ["--host", "127.0.0.1", "--port", str(port), "--data-dir", str(data), *flags]
        pid = self._ask([str(log), now - time.time() if now else 0, *arguments])
        try:
            await until(lambda: "/gm#key=" in log.read_text(), explain=log.read_text)
            async with Server(port) as server:
                yield server
        finally:
            os.kill(pid, stop)
            await asyncio.to_thread(self._ask, "wait")
        assert "Traceback" not in log.read_text(), log.read_text()

    def _ask(self, request):
        self._process.stdin.write(json.dumps(request).encode() + b"\n")
        self._process.stdin.flush()
        return int(self._process.stdout.readline())

    def close(self):
        self._process.communicate()


async def until(condition, explain=lambda: "it did not happen in time"):
    """Waits for a function, plain or async, to return something true."""
    deadline = time.monotonic() + 3 * TIMEOUT_SECONDS
    while not (await found if asyncio.iscoroutine(found := condition()) else found):
        assert time.monotonic() < deadline, explain()
        await asyncio.sleep(0.02)


class Server(AsyncExitStack):
    def __init__(self, port):
        super().__init__()
        self._port = port
        self.http = httpx.AsyncClient(
            base_url=f"http://127.0.0.1:{port}", trust_env=False, verify=False, timeout=6 * TIMEOUT_SECONDS
        )
        self.push_async_callback(self.http.aclose)

    async def request(self, method, path, token, **body):
        reply = await self.http.request(method, path, json=body or None, headers=bearer(token))
        assert reply.is_success, reply.text
        return reply.json()

    async def host(self, host_key, **body):
        created = await self.request("POST", "/api/sessions", host_key, **body)
        return Session(self, created["code"], created["gmToken"])

    async def connect(self):
        socket = await connect(f"ws://127.0.0.1:{self._port}/ws", proxy=None, max_queue=None)
        self.callback(socket.transport.abort)
        return Client(socket)


class Session:
    """One session, for whoever holds `token`."""

    def __init__(self, server, code, token):
        self.server, self.code, self.token = server, code, token

    async def get(self, path=""):
        return await self.server.request("GET", f"/api/sessions/{self.code}{path}", self.token)

    async def command(self, type, **fields):
        path = f"/api/sessions/{self.code}/commands"
        return await self.server.request("POST", path, self.token, type=type, **fields)

    async def scores(self):
        players = (await self.get())["world"]["players"]
        return {player["id"]: player["state"]["score"] for player in players}

    async def next_tick(self):
        """An action takes effect on the tick after it."""

        async def has_passed():
            return (await self.get())["world"]["tick"] > tick

        tick = (await self.get())["world"]["tick"]
        await until(has_passed)

    async def greet(self, type, **fields):
        """A socket, with the first thing that it was told as `welcome` and any chat as `history`."""
        client = await self.server.connect()
        await client.send(type, sessionId=self.code, **fields)
        client.welcome = await client.receive()
        if client.welcome["type"] == "welcome":
            client.history = (await client.receive())["messages"]
        return client

    async def phone(self, at=None, **fields):
        phone = await self.greet("join", **fields)
        assert phone.welcome["type"] == "welcome", phone.welcome
        phone.id, phone.token = phone.welcome["playerId"], phone.welcome["token"]
        if at is not None:
            await phone.walk_to(north(at))
        return phone

    async def console(self):
        return await self.greet("spectate", token=self.token)
