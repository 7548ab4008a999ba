"""Timeouts and limits for HTTP connections. uvicorn alone would wait for ever for a request."""

import asyncio
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from wage.server.common.client_address import direct_address
from wage.server.registry.sessions import Sessions

SPARE_CONNECTIONS = 128
"""Allowed beyond `Limits.sockets`, so that a full server can still send refusals and take commands."""


class HttpProtocol(H11Protocol):
    """Made by uvicorn as its `http` protocol."""

    def __init__(self, sessions: Sessions, **uvicorn_arguments: Any) -> None:
        super().__init__(**uvicorn_arguments)
        self._unjoined = sessions.unjoined
        self._settings = sessions.settings
        self._address: str | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._unsent = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._restart_timer()
        if len(self.connections) > self._settings.limits.sockets + SPARE_CONNECTIONS:
            self._drop()
        elif address := direct_address(self.client[0] if self.client else "", self._settings.trusted_proxies):
            self._address = address
            self._unjoined.add(address, self._drop)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_tracking()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self._stop_tracking()
        super().handle_websocket_upgrade(event)

    def on_response_complete(self) -> None:
        if self in self.connections:
            self._restart_timer()
        super().on_response_complete()

    def _restart_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._unsent = self.transport.get_write_buffer_size()
        self._timer = self.loop.call_later(self._settings.limits.request_seconds, self._check_progress)

    def _check_progress(self) -> None:
        """Drop the connection, unless a response is being made or the client has read some more of it."""
        unsent = self.transport.get_write_buffer_size()
        is_being_answered = self.cycle is not None and not self.cycle.response_complete
        is_progressing = unsent != self._unsent if unsent else is_being_answered
        if is_progressing:
            self._restart_timer()
        else:
            self._drop()

    def _drop(self) -> None:
        self.transport.abort()

    def _stop_tracking(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._address:
            self._unjoined.remove(self._address, self._drop)
