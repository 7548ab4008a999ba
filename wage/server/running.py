"""Running the whole server on a socket."""

import asyncio
import socket
import ssl
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import cast

import uvicorn
from fastapi import APIRouter

from wage.bundled import CLIENTS
from wage.journal import Store
from wage.ruleset import Library
from wage.server.common.log_redaction import redact_logs
from wage.server.common.watchdog import watchdog_timer
from wage.server.http.app import create_app
from wage.server.http.timeouts import HttpProtocol
from wage.server.registry.cluster_node import ClusterNode
from wage.server.registry.sessions import Sessions
from wage.server.settings import Settings
from wage.server.storage.host_list import HostList
from wage.server.storage.libraries import Libraries
from wage.server.ws.transport import WebSocket

STOP_SECONDS = 3
GOODBYE_SECONDS = 0.3
HOSTS_POLL_SECONDS = 0.5


def listen(host: str, port: int) -> socket.socket:
    """Take a port, or with 0 any free one. Raises `OSError`."""
    # IPv4 first, since a browser tries both for a name such as localhost and other clients may not.
    family, _, _, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
    both = family == socket.AF_INET6 and host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server(address, family=family, dualstack_ipv6=both)
    # Accepted sockets inherit this. Without it the second of two small messages waits for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@asynccontextmanager
async def running(
    listener: socket.socket,
    settings: Settings,
    store: Store,
    library: Library,
    clients: Path = CLIENTS,
    routers: Sequence[APIRouter] = (),
    tls: ssl.SSLContext | None = None,
    peers: ClusterNode | None = None,
) -> AsyncIterator[Sessions]:
    """Serve for as long as the block lasts. It is entered once requests are answered.

    The sessions in the store come back meanwhile. Raises `StorageError` if they cannot be listed.
    """
    redact_logs()
    sessions = Sessions(store, settings, peers)
    if peers:
        peers.attach(sessions)
    app = create_app(sessions, library, clients, routers)
    sessions.reaper.libraries = app.state.libraries
    await sessions.recover()
    config = uvicorn.Config(
        app,
        ws=cast(type[asyncio.Protocol], partial(WebSocket, sessions)),
        http=cast(type[asyncio.Protocol], partial(HttpProtocol, sessions)),
        proxy_headers=False,  # uvicorn would trust anyone on loopback, and skip our websocket.
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=STOP_SECONDS,
    )
    config.load()
    config.ssl = tls
    server = _Server(config)
    serving = asyncio.create_task(server.serve([listener]))
    await asyncio.wait([serving, server.ready], return_when=asyncio.FIRST_COMPLETED)
    if serving.done():
        serving.result()
    syncing = asyncio.create_task(sessions.sync_until_stopped())
    watching = asyncio.create_task(_watch_hosts(sessions.hosts, app.state.libraries))
    try:
        async with peers.serving() if peers else nullcontext():
            with watchdog_timer():
                yield sessions
    finally:
        # Close the sockets first, or a phone could be told that its session is unknown, and give up.
        server.should_exit = True
        watching.cancel()
        await asyncio.wait([watching])
        await serving
        await sessions.stop()
        await syncing


async def _watch_hosts(hosts: HostList, libraries: Libraries) -> None:
    """Every request reads the hosts afresh. This closes a withdrawn host's consoles when none comes."""
    while True:
        await asyncio.sleep(HOSTS_POLL_SECONDS)
        await hosts.refresh()
        await libraries.forget_erased()


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.ready: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self.ready.set_result(None)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        timer = asyncio.get_running_loop().call_later(GOODBYE_SECONDS, self._abort_closing_connections)
        await super().shutdown(sockets)
        timer.cancel()

    def _abort_closing_connections(self) -> None:
        """Closing TLS waits for an answer, which a client with an idle connection may never give."""
        for connection in list(self.server_state.connections):
            if (transport := getattr(connection, "transport", None)) and transport.is_closing():
                transport.abort()

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Install no signal handlers: those belong to the program that calls `running`."""
        yield
