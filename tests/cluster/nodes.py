"""Real `wage serve --cluster` processes on loopback."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from contextlib import suppress

import httpx

from tests.cluster.redis_server import free_port
from tests.environment import without_settings
from tests.server.harness import HOST_KEY, TIMEOUT_SECONDS, bearer

LEASE_SECONDS = 1.5

# Imports and games take most of a start, so they load once. Each node is a fork that runs the command.
# It ticks fast, so that failures fall among ticks, events and checkpoints as well as actions.
FORK_SERVER = """
import functools, json, os, signal, sys
import wage.cli.serve, wage.cli.serving.process, wage.cluster.node, httpcore, uvloop
from wage.cli import app
library = wage.cli.serve.open_library([])
wage.cli.serve.open_library = lambda _: library
wage.server.registry.join_codes.all_codes()
wage.cli.serve.Settings = functools.partial(wage.cli.serve.Settings, tick_seconds=float(sys.argv[1]))
for line in sys.stdin:
    log, *arguments = json.loads(line)
    if (pid := os.fork()) == 0:
        for stream in (1, 2):
            os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), stream)
        try:
            app(["serve", *arguments])
        except SystemExit as end:
            print("Ended with", end.code)
            raise
    print(pid, flush=True)
"""


class ForkServer:
    """Forks nodes. It never waits for a child, so no child's process id is reused while it lives."""

    def __init__(self, tick_seconds=0.05):
        plain = without_settings()
        command = [sys.executable, "-u", "-c", FORK_SERVER, str(tick_seconds)]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=plain)

    def fork(self, log, *arguments):
        self._process.stdin.write(json.dumps([str(word) for word in (log, *arguments)]).encode() + b"\n")
        self._process.stdin.flush()
        return int(self._process.stdout.readline())

    def close(self):
        self._process.communicate()


class Node:
    def __init__(self, fork_server, folder, url, *flags):
        folder.mkdir()
        self.folder, self.port = folder, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        (folder / "log").touch()
        arguments = ["--port", self.port, "--data-dir", folder / "data", "--cluster", url]
        self.pid = fork_server.fork(folder / "log", *arguments, "--host-key", HOST_KEY, *flags)
        self.http = httpx.AsyncClient(
            base_url=self.url,
            headers=bearer(HOST_KEY),
            trust_env=False,
            verify=False,
            timeout=TIMEOUT_SECONDS,
        )

    @property
    def log(self):
        return (self.folder / "log").read_text()

    async def wait_for_log(self, words):
        with suppress(TimeoutError):
            async with asyncio.timeout(2 * TIMEOUT_SECONDS):
                while words not in self.log:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
        assert words in self.log

    async def post(self, path, **body):
        reply = await self.http.post(f"/api/sessions{path}", json=body)
        assert reply.is_success, reply.text
        return reply.json()

    async def overview(self, code):
        return (await self.http.get(f"/api/sessions/{code}")).raise_for_status().json()

    def signal(self, number):
        os.kill(self.pid, number)

    async def close(self):
        self.signal(signal.SIGKILL)
        await self.http.aclose()
