"""A real `wage serve`, all that it prints, and a game played on it from outside."""

import asyncio
import os
import re
import socket
from contextlib import AsyncExitStack
from subprocess import PIPE, STDOUT

import httpx
from typer.testing import CliRunner
from websockets.asyncio.client import connect

from tests import preloaded
from tests.server.harness import HOST_KEY, PARK, POKE, TIMEOUT_SECONDS, Client, bearer, north
from wage.cli import app


def refusal(*arguments):
    result = CliRunner().invoke(app, ["serve", *map(str, arguments)])
    assert isinstance(result.exception, SystemExit), result.exception
    assert result.exit_code != 0
    return result.output


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Served(AsyncExitStack):
    output = ""

    async def start(self, *arguments, module="wage", **variables):
        self.process = await asyncio.create_subprocess_exec(
            *(preloaded.python(), "-m", module, "serve", "--rulesets", POKE.parent, *map(str, arguments)),
            env={**os.environ, "WAGE_HOST_KEY": HOST_KEY, **variables},
            stdout=PIPE,
            stderr=STDOUT,
        )
        self.push_async_callback(self.kill)
        self.url = (await self.says(r"(https?://[^/\s]+)/gm"))[1]
        return self

    async def says(self, pattern):
        """Wait for the next line that matches."""
        async with asyncio.timeout(3 * TIMEOUT_SECONDS):
            while line := (await self.process.stdout.readline()).decode():
                self.output += line
                if found := re.search(pattern, line):
                    return found
        raise AssertionError(f"It ended without saying {pattern!r}:\n{self.output}")

    async def stop(self):
        self.process.terminate()
        self.output += (await asyncio.wait_for(self.process.communicate(), 3 * TIMEOUT_SECONDS))[0].decode()
        return self.process.returncode

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
            await self.process.wait()


class Site(AsyncExitStack):
    """A server as its host and players meet it."""

    def __init__(self, url, trust=None):
        super().__init__()
        self.url, self.trust = url, trust
        self.http = httpx.AsyncClient(
            base_url=url, verify=trust or False, trust_env=False, timeout=TIMEOUT_SECONDS
        )
        self.push_async_callback(self.http.aclose)

    async def post(self, path, **body):
        return (await self.http.post(path, json=body, headers=bearer(HOST_KEY))).raise_for_status().json()

    async def host(self):
        return await self.post("/api/sessions", ruleset="poke", placement=PARK)

    async def enter(self, type, **fields):
        url = f"ws{self.url.removeprefix('http')}/ws"
        websocket = await connect(url, ssl=self.trust, origin=self.url, proxy=None, max_queue=None)
        self.callback(websocket.transport.abort)
        client = Client(websocket)
        await client.send(type, **fields)
        client.welcome = await client.next("welcome")
        return client

    async def join(self, game, name):
        invite = game["joinUrl"].partition("#invite=")[2]
        return await self.enter("join", sessionId=game["code"], invite=invite, name=name)

    async def play(self):
        """Ann pokes Bob, and the host ends the game. Gives the session and Ann's phone."""
        game = await self.host()
        commands = f"/api/sessions/{game['code']}/commands"
        ann, bob = await self.join(game, "Ann"), await self.join(game, "Bob")
        await ann.walk_to(north(1))
        await bob.walk_to(north(5))
        await self.post(commands, type="start")
        assert (await ann.act("poke", "a1", targetId=bob.welcome["playerId"]))["type"] == "ack"
        while (await bob.next("event"))["event"].get("text") != "Poked by Ann":
            pass
        await self.post(commands, type="end")
        while (await bob.next("world"))["world"]["status"] != "ended":
            pass
        return game, ann
