"""How long phones go without a running game when a node or the store fails. Needs redis-server and caddy.

Two nodes with the default settings run behind Caddy, with the configuration in deploy/cluster, on loopback.
"""

import argparse
import asyncio
import json
import os
import random
import signal
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

SHIPPED = Path(__file__).parents[1] / "deploy" / "cluster"
HOST_KEY = "benchmark"
PARK = {"lat": 51.5, "lng": -0.15}
STORE_AWAY_SECONDS = 10
FAULTS = ("SIGTERM", "SIGKILL", "SIGSTOP", "store")

# As in clients/common/connection/connection.ts.
DEAD_AFTER_SECONDS = 10
FIRST_RETRY_SECONDS = 0.5
MAX_RETRY_SECONDS = 8


class Phone:
    def __init__(self, port, code, name):
        self.url = f"ws://127.0.0.1:{port}/ws"
        self.join = {"type": "join", "sessionId": code, "name": name}
        self.failures = self.tick = self.welcomes = 0
        self.ticked_at = []
        """When it saw the clock move, each time with the number of its socket."""

    async def play(self):
        while True:
            with suppress(OSError, WebSocketException):
                async with (
                    connect(self.url, proxy=None, close_timeout=0) as link,
                    asyncio.TaskGroup() as group,
                ):
                    walking = group.create_task(self._walk(link))
                    with suppress(TimeoutError, WebSocketException):
                        while True:
                            self._on_message(
                                json.loads(await asyncio.wait_for(link.recv(), DEAD_AFTER_SECONDS))
                            )
                    walking.cancel()
            delay = min(MAX_RETRY_SECONDS, FIRST_RETRY_SECONDS * 2**self.failures)
            self.failures += 1
            await asyncio.sleep(delay * random.uniform(0.5, 1))

    async def _walk(self, link):
        with suppress(WebSocketException):
            await link.send(json.dumps(self.join))
            while True:
                await asyncio.sleep(2)
                position = {**PARK, "lat": PARK["lat"] + random.uniform(0, 2e-5)}
                await link.send(json.dumps({"type": "location", "position": position}))

    def _on_message(self, message):
        if message["type"] == "welcome":
            self.join["token"], self.failures = message["token"], 0
            self.welcomes += 1
        elif message["type"] == "world" and message["world"]["tick"] > self.tick:
            self.ticked_at.append((time.monotonic(), self.welcomes))
        if message["type"] in ("welcome", "world"):
            self.tick = message["world"]["tick"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Cluster(ExitStack):
    def __init__(self):
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.front, self.store_port, *self.ports = (free_port() for _ in range(4))

    def start(self, *command, **variables):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        plain = {name: value for name, value in os.environ.items() if not name.startswith("WAGE_")}
        process = subprocess.Popen(list(map(str, command)), cwd=self.folder, env=plain | variables, **quiet)
        self.enter_context(process)
        self.callback(process.kill)
        return process

    def start_store(self):
        return self.start(
            "redis-server", SHIPPED / "valkey.conf", "--bind", "127.0.0.1", "--port", self.store_port
        )

    def start_node(self, port):
        flags = ["--port", port, "--data-dir", port, "--cluster", f"redis://127.0.0.1:{self.store_port}"]
        return self.start(sys.executable, "-m", "wage", "serve", *flags, WAGE_HOST_KEY=HOST_KEY)

    def start_caddy(self):
        confined = "\n{\n\tadmin off\n\tdefault_bind 127.0.0.1"
        (self.folder / "Caddyfile").write_text(
            (SHIPPED / "Caddyfile").read_text().replace("\n{", confined, 1)
        )
        homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(self.folder))
        upstreams = " ".join(f"127.0.0.1:{port}" for port in self.ports)
        self.start(
            "caddy", "run", WAGE_DOMAIN=f"http://127.0.0.1:{self.front}", WAGE_UPSTREAMS=upstreams, **homes
        )


async def until(condition):
    async with asyncio.timeout(90):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def wait_until_up(http, port):
    async with asyncio.timeout(90):
        while True:
            with suppress(httpx.HTTPError):
                return (await http.get(f"http://127.0.0.1:{port}/api/config")).raise_for_status()
            await asyncio.sleep(0.1)


async def measure(cluster, fault, sessions, players):
    """For each phone, the seconds from the fault until it sees its game's clock move again."""
    store, (owner, _) = cluster.start_store(), map(cluster.start_node, cluster.ports)
    headers = {"Authorization": f"Bearer {HOST_KEY}"}
    async with (
        httpx.AsyncClient(headers=headers, trust_env=False, timeout=30) as http,
        asyncio.TaskGroup() as group,
    ):

        async def post(path, **body):
            url = f"http://127.0.0.1:{cluster.ports[0]}/api/sessions{path}"
            return (await http.post(url, json=body)).raise_for_status().json()

        for port in cluster.ports:
            await wait_until_up(http, port)
        cluster.start_caddy()
        await wait_until_up(http, cluster.front)
        codes = [(await post("", ruleset="tag", placement=PARK))["code"] for _ in range(sessions)]
        phones = [Phone(cluster.front, code, f"Player {nth}") for code in codes for nth in range(players)]
        tasks = [group.create_task(phone.play()) for phone in phones]
        await until(lambda: all("token" in phone.join for phone in phones))
        for code in codes:
            await post(f"/{code}/commands", type="start")
        await until(lambda: all(len(phone.ticked_at) >= 5 for phone in phones))
        if fault == "store":
            store.kill()
            await asyncio.sleep(STORE_AWAY_SECONDS)
            cluster.start_store()
        else:
            owner.send_signal(signal.Signals[fault])
        began = time.monotonic()
        sockets = {phone: 0 if fault == "store" else phone.welcomes for phone in phones}

        def back_at(phone):
            """A snapshot that was on its way from the old owner does not count."""
            return next((at for at, nth in phone.ticked_at if at > began and nth > sockets[phone]), None)

        await until(lambda: all(map(back_at, phones)))
        for task in tasks:
            task.cancel()
    return [back_at(phone) - began for phone in phones]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sessions", type=int, default=20)
    parser.add_argument("--players", type=int, default=10)
    parser.add_argument("--fault", choices=FAULTS, action="append")
    given = parser.parse_args()
    for fault in given.fault or FAULTS:
        with Cluster() as cluster:
            waits = asyncio.run(measure(cluster, fault, given.sessions, given.players))
        print(
            f"{fault:8} median {statistics.median(waits):4.1f} s, last phone {max(waits):4.1f} s", flush=True
        )


if __name__ == "__main__":
    main()
