"""A real server on loopback, and clients that share no code with it."""

import asyncio
import json
from contextlib import AsyncExitStack
from pathlib import Path

import httpx
import msgpack
from websockets.asyncio.client import connect

from wage.journal import FileStore, StorageError
from wage.ruleset import Library
from wage.server.protocol.split_delta import MessageDecoder
from wage.server.running import listen, running
from wage.server.settings import Limits, Settings

HOST_KEY = "the-host-key"
POKE = Path(__file__).with_name("poke.yaml")
NO_COUNTDOWN = {"ruleset": None, "source": POKE.read_text().replace("countdownSeconds:", "# ")}
"""For `host`: Poke with no end, which nothing keeps from going idle."""
PARK = {"lat": 51.5, "lng": -0.15}
NOON = 1_906_545_600  # on 1 June 2030
NEVER = 1e9
TIMEOUT_SECONDS = 10
# The clock here stands still, so no token bucket would ever refill.
HIGH_RATE_LIMITS = dict.fromkeys(
    ["message_burst", "chats_per_minute", "late_batches_per_minute", "tracker_posts_per_minute"], 10**6
)


def north(meters):
    return {"lat": PARK["lat"] + meters / 111_258, "lng": PARK["lng"]}


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


async def eventually(condition):
    async with asyncio.timeout(TIMEOUT_SECONDS):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


class Clock:
    now = 1000.0
    slept = 0.0
    """Time that passed by the calendar alone."""

    def __call__(self):
        return self.now


class Disk(FileStore):
    """Real files. A test can block appends by clearing `unblocked`, or fail them by setting `full`."""

    def __init__(self, folder):
        super().__init__(folder)
        self.full = False
        self.unblocked = asyncio.Event()
        self.unblocked.set()
        self.appends = 0

    async def append(self, code, game_number, data):
        self.appends += 1
        await self.unblocked.wait()
        if self.full:
            raise StorageError("No space left on device")
        await super().append(code, game_number, data)


class Client:
    def __init__(self, socket):
        self.socket = socket
        self.binary = socket.subprotocol is not None
        self._decoder = MessageDecoder()

    async def send(self, type, **fields):
        await self.send_raw({"type": type, **fields})

    async def send_raw(self, message):
        await self.socket.send(msgpack.packb(message) if self.binary else json.dumps(message))

    async def receive(self):
        data = await asyncio.wait_for(self.socket.recv(), TIMEOUT_SECONDS)
        assert isinstance(data, bytes) == self.binary
        message = msgpack.unpackb(data) if self.binary else json.loads(data)
        if self.socket.subprotocol != "wage.changes.2":
            return message
        whole = self._decoder.expand(message)
        return {**whole, "edits": message} if whole is not message and whole["type"] != "event" else whole

    async def next(self, *types):
        async with asyncio.timeout(TIMEOUT_SECONDS):
            while (message := await self.receive())["type"] not in types:
                pass
        return message

    async def heard(self, *types):
        """Every message up to now. It sends a ping and reads until the pong, since order is kept."""
        await self.send("ping")
        messages = []
        while (message := await self.receive())["type"] != "pong":
            messages.append(message)
        return [message for message in messages if not types or message["type"] in types]

    async def walk_to(self, position):
        await self.send("location", position=position)
        assert await self.heard("error") == []

    async def act(self, verb, id, **payload):
        await self.send("action", actionId=verb, id=id, payload=payload)
        return await self.next("ack", "error")

    async def say(self, text, **fields):
        await self.send("chat", text=text, **{"id": text, **fields})
        return await self.next("ack", "error")

    async def refusal(self, type, **fields):
        await self.send(type, **fields)
        return (await self.next("error"))["code"]

    async def closed(self):
        await asyncio.wait_for(self.socket.wait_closed(), TIMEOUT_SECONDS)
        return self.socket.close_code


class HostedSession:
    """One session, from its host's side."""

    def __init__(self, server, created):
        self.server = server
        self.created = created
        self.code = created["code"]
        self.token = created["gmToken"]
        self.invite = created["joinUrl"].partition("#invite=")[2]
        self.session = server.sessions.find(self.code)

    async def request(self, method, path="", **more):
        url = f"/api/sessions/{self.code}{path}"
        return await self.server.http.request(method, url, headers=bearer(self.token), **more)

    async def attempt(self, type, **fields):
        return await self.request("POST", "/commands", json={"type": type, **fields})

    async def command(self, type, **fields):
        response = await self.attempt(type, **fields)
        assert response.status_code == 200, response.text
        return response.json()

    async def refusal(self, type, **fields):
        return (await self.attempt(type, **fields)).json()["error"]["code"]

    async def save_as(self, id, **fields):
        path = f"/api/sessions/{self.code}/commands"
        return await self.server.as_host("POST", path, type="save_as", id=id, **fields)

    async def roster(self, field="name"):
        return [entry.get(field) for entry in (await self.overview())["roster"]]

    async def overview(self):
        return (await self.request("GET")).raise_for_status().json()

    async def world(self):
        return (await self.overview())["world"]

    async def player(self, phone):
        return next(player for player in (await self.world())["players"] if player["id"] == phone.id)

    async def tick(self, times=1):
        for _ in range(times):
            self.server.clock.now += 1
            self.session.tick()
            await self.session.outbox.stored()

    async def phone(self, name=None, at=None, binary=True, **fields):
        phone = await self.server.connect(binary)
        await phone.send(
            "join", **{"sessionId": self.code, "invite": self.invite, "name": name or "", **fields}
        )
        phone.welcome = await phone.receive()
        assert phone.welcome["type"] == "welcome", phone.welcome
        phone.history = (await phone.receive())["messages"]
        phone.id, phone.token = phone.welcome["playerId"], phone.welcome["token"]
        if at is not None:
            await phone.walk_to(north(at))
        return phone

    async def request_join(self, name="", subprotocol="wage.msgpack", **fields):
        """A socket that has asked to join, and the first thing that it was told."""
        phone = await self.server.connect(subprotocols=[subprotocol])
        await phone.send("join", sessionId=self.code, name=name, **fields)
        phone.answer = await phone.receive()
        return phone

    async def console(self, token=None):
        console = await self.server.connect()
        await console.send("spectate", sessionId=self.code, token=token or self.token)
        console.welcome = await console.receive()
        assert console.welcome["type"] == "welcome", console.welcome
        console.history = (await console.receive())["messages"]
        return console

    async def under_way(self):
        """Two players five metres apart in a running game, with no message left unread."""
        ann, bob = await self.phone("Ann", at=0), await self.phone("Bob", at=5)
        await self.command("start")
        await ann.heard()
        await bob.heard()
        return ann, bob

    def journal(self, number=1):
        return self.server.folder / self.code / f"{number}.wagej"


class Server(AsyncExitStack):
    """Unless it is given `tick_seconds`, it ticks only when a test calls `tick`."""

    async def start(
        self,
        folder,
        tick_seconds=NEVER,
        public_url=None,
        store=None,
        saving=True,
        today=NOON,
        finished_days=0,
        routers=(),
        trusted_proxies=(),
        allowed_origins=(),
        rulesets=(),
        slowdown=None,
        push=True,
        push_services=(),
        **limits,
    ):
        self.folder = folder / "sessions"
        self.clients = folder / "dist"
        self.rulesets_folder = folder / "rulesets"
        self.clock = Clock()
        self.disk = store or Disk(self.folder)
        settings = Settings(
            HOST_KEY,
            public_url,
            limits=Limits(**HIGH_RATE_LIMITS | limits),
            trusted_proxies=trusted_proxies,
            allowed_origins=allowed_origins,
            saved_rulesets=self.rulesets_folder if saving else None,
            hosts_folder=folder / "hosts" if saving else None,
            finished_games=folder / "finished",
            finished_days=finished_days,
            tick_seconds=tick_seconds,
            clock=self.clock,
            slowdown=slowdown,
            push=push,
            push_key_file=folder / "push-key.pem",
            push_services=push_services,
            calendar=lambda: today + self.clock.now + self.clock.slept - Clock.now,
        )
        listener = self.enter_context(listen("127.0.0.1", 0))
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.sessions = await self.enter_async_context(
            running(listener, settings, self.disk, Library([POKE.parent, *rulesets]), self.clients, routers)
        )
        self.http = await self.enter_async_context(
            httpx.AsyncClient(base_url=self.url, trust_env=False, verify=False, timeout=TIMEOUT_SECONDS)
        )
        return self

    async def as_host(self, method, path, **body):
        return await self.http.request(method, path, json=body or None, headers=bearer(HOST_KEY))

    async def create(self, key=HOST_KEY, **body):
        return await self.http.post("/api/sessions", json=body, headers=bearer(key))

    async def named_host(self, name, **limits):
        created = await self.as_host("POST", "/api/hosts", name=name, limits=limits)
        assert created.status_code == 201, created.text
        return created.json()

    async def host(self, **body):
        response = await self.create(**{"ruleset": "poke", "placement": PARK, "seed": 1, **body})
        assert response.status_code == 201, response.text
        return HostedSession(self, response.json())

    async def connect(self, binary=True, path="/ws", **options):
        socket = await connect(
            f"ws://127.0.0.1:{self.port}{path}",
            **{
                "subprotocols": ["wage.msgpack"] if binary else None,
                "proxy": None,
                "max_queue": None,
                "ping_interval": None,
                **options,
            },
        )
        self.callback(socket.transport.abort)
        return Client(socket)
