"""HTTP connections that cannot be held open for nothing. uvicorn itself waits for ever for a request."""

import asyncio
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from wage.server.common.client_address import direct_address
from wage.server.registry.sessions import Sessions

SPARE_CONNECTIONS = 128
"""Beyond the limit on sockets, so that a full server can say so, and be run."""


class HttpProtocol(H11Protocol):
    """Made by uvicorn as its `http` protocol."""

    def __init__(self, sessions: Sessions, **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        self._unjoined = sessions.unjoined
        self._settings = sessions.settings
        self._address: str | None = None
        self._patience: asyncio.TimerHandle | None = None
        self._unsent = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wait()
        if len(self.connections) > self._settings.limits.sockets + SPARE_CONNECTIONS:
            self._drop()
        elif address := direct_address(self.client[0] if self.client else "", self._settings.trusted_proxies):
            self._address = address
            self._unjoined.add(address, self._drop)

    def connection_lost(self, exc: Exception | None) -> None:
        self._let_go()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self._let_go()
        super().handle_websocket_upgrade(event)

    def on_response_complete(self) -> None:
        if self in self.connections:
            self._wait()
        super().on_response_complete()

    def _wait(self) -> None:
        if self._patience:
            self._patience.cancel()
        self._unsent = self.transport.get_write_buffer_size()
        self._patience = self.loop.call_later(self._settings.limits.request_seconds, self._look)

    def _look(self) -> None:
        """Go on only if the server is the one at work, or the client has read some of its answer."""
        unsent = self.transport.get_write_buffer_size()
        is_being_answered = self.cycle is not None and not self.cycle.response_complete
        is_moving = unsent != self._unsent if unsent else is_being_answered
        if is_moving:
            self._wait()
        else:
            self._drop()

    def _drop(self) -> None:
        self.transport.abort()

    def _let_go(self) -> None:
        if self._patience:
            self._patience.cancel()
        if self._address:
            self._unjoined.remove(self._address, self._drop)
