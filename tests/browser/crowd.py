"""Players without browsers: a real websocket each, for when a console needs a whole group to look at."""

import json
import secrets
import threading
from collections import deque
from contextlib import ExitStack, suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, connect

from tests.browser.park import MIDDLE, Spot
from tests.browser.server import Server

FIX_EVERY_SECONDS = 1
PATIENCE_SECONDS = 20
NAMES = [
    *(
        "Ann",
        "Bob",
        "Cy",
        "Dee",
        "Eli",
        "Fay",
        "Gus",
        "Hana",
        "Ivo",
        "Jo",
        "Kai",
        "Lena",
        "Mo",
        "Nia",
        "Oskar",
    ),
    *("Pia", "Quinn", "Ravi", "Sam", "Tess", "Uma", "Vik", "Wen", "Xavi", "Yara", "Zed", "Émile", "李明"),
    *("Maximiliana Featherstonehaugh", "Noor"),
]


class Extra:
    """With `spot` None, their phone has no position."""

    def __init__(self, socket: ClientConnection, spot: Spot | None, accuracy: float, **join):
        self.socket, self.spot, self.accuracy = socket, spot, accuracy
        # Snapshots are let go, and past this many so is the oldest of the rest.
        self._heard = deque(maxlen=200)
        self.send("join", joinId=secrets.token_hex(8), **join)
        answer = json.loads(self.socket.recv(PATIENCE_SECONDS))
        assert answer["type"] in ("welcome", "waiting"), answer
        self.id, self.token = answer.get("playerId"), answer.get("token")

    def send(self, type: str, **fields) -> None:
        self.socket.send(json.dumps({"type": type, **fields}))

    def heard(self, type: str) -> list[dict]:
        return [message for message in self._heard.copy() if message["type"] == type]

    def keep_up(self) -> None:
        with suppress(ConnectionClosed, TimeoutError):
            if self.id and self.spot:
                self.send("location", position=self.spot.position | {"accuracyMeters": self.accuracy})
            while True:
                message = json.loads(self.socket.recv(timeout=0))
                self.id = self.id or message.get("playerId")
                if message["type"] != "world":
                    self._heard.append(message)


class Crowd:
    def __init__(self, server: Server, code: str):
        self._url, self._code = f"{server.url.replace('http', 'ws', 1)}/ws", code
        self._extras: dict[str, Extra] = {}
        self._sockets = ExitStack()
        self._leaving = threading.Event()
        self._pulse = threading.Thread(target=self._keep_up)

    def __enter__(self) -> "Crowd":
        self._pulse.start()
        return self

    def __exit__(self, *_) -> None:
        self._leaving.set()
        self._pulse.join()
        with self._sockets:
            # A socket with unread messages would wait for them before it closed.
            for extra in self._extras.values():
                extra.keep_up()

    def __getitem__(self, name: str) -> Extra:
        return self._extras[name]

    def add(self, name: str, spot: Spot | None = MIDDLE, accuracy: float = 5, **join) -> Extra:
        socket = self._sockets.enter_context(connect(self._url, proxy=None))
        extra = Extra(socket, spot, accuracy, sessionId=self._code, name=name, **join)
        extra.keep_up()
        self._extras[name] = extra
        return extra

    def fill(self, count: int) -> None:
        """Up to `count` players, in rows across 200 by 100 metres."""
        names = [name for name in NAMES if name not in self._extras][: count - len(self._extras)]
        for index, name in enumerate(names):
            self.add(name, Spot(east=index % 6 * 40 - 100, north=index // 6 * 25 - 50))

    def _keep_up(self) -> None:
        while not self._leaving.wait(FIX_EVERY_SECONDS):
            for extra in list(self._extras.values()):
                extra.keep_up()
