"""Forwarding an HTTP request about a session to the node that owns it. Both bodies are streamed."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import suppress

import httpx
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Receive, Scope, Send

from wage.cluster.peer_auth import HEADER, PeerAuth
from wage.cluster.routing import OwnerLost, Routes
from wage.refusal import Refusal
from wage.server.http import uploads
from wage.server.protocol.errors import error_response
from wage.server.protocol.refusals import node_lost, request_too_slow
from wage.server.registry.join_codes import normalise_code
from wage.server.registry.sessions import Sessions

_SESSION_PATH = re.compile("/api/sessions/([^/]+)")
_PASSED_ON = (
    b"accept-encoding",
    b"accept-language",
    b"authorization",
    b"content-length",
    b"content-type",
    b"origin",
)
# These are about one connection, or are this node's to add.
_NOT_PASSED_BACK = (b"access-control-", b"connection", b"date", b"keep-alive", b"transfer-encoding")


class Forwarding:
    def __init__(
        self,
        app: ASGIApp,
        sessions: Sessions,
        routes: Routes,
        transport: httpx.AsyncBaseTransport,
        auth: PeerAuth,
    ) -> None:
        self._app = app
        self._sessions = sessions
        self._routes = routes
        self._transport = transport
        self._auth = auth

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, named = Request(scope, receive), _SESSION_PATH.match(scope["path"])
        kind, _, token = request.headers.get("authorization", "").partition(" ")
        # Without a token every node gives the same answer, and a hop's delay would reveal that a code exists.
        if named and kind.lower() == "bearer" and token.strip():
            try:
                if await self._forward(request, normalise_code(named[1]), token.strip(), send):
                    return
            except Refusal as refusal:
                await error_response(refusal)(scope, receive, send)
                return
        await self._app(scope, receive, send)

    async def _forward(self, request: Request, code: str, token: str, send: Send) -> bool:
        """False if it is for this node to answer."""
        client = request.state.client
        await self._sessions.join_throttle.check(client.address, code, token)
        async for node, address in self._routes.owners(code, client):
            response = None
            try:
                async with self._routes.while_it_owns(node, code):
                    response = await self._transport.handle_async_request(self._copy(request, address))
                    await _pass_back(response, send)
            except (httpx.ConnectError, httpx.ConnectTimeout):
                continue  # Nothing was sent.
            except (httpx.TransportError, OwnerLost):
                if response is None:
                    raise node_lost() from None
            except ClientDisconnect:
                pass
            finally:
                if response:
                    await response.aclose()
            return True
        if not self._sessions.directory.is_local(code):
            # Refuse now: the route would check the throttle again, and could trip it.
            self._sessions.find(code)
        return False

    def _copy(self, request: Request, address: str) -> httpx.Request:
        scope = request.scope
        headers = [header for header in scope["headers"] if header[0] in _PASSED_ON]
        headers.append((HEADER.encode(), self._auth.header_for(request.state.client).encode()))
        target = scope["raw_path"] + (b"?" + scope["query_string"] if scope["query_string"] else b"")
        extensions = {"target": target, "timeout": {"connect": self._routes.timeout_seconds}}
        body = self._body(request)
        return httpx.Request(
            request.method, f"http://{address}", headers=headers, content=body, extensions=extensions
        )

    async def _body(self, request: Request) -> AsyncIterator[bytes]:
        """The owner limits its size, but cannot end a wait for the client. So that is timed here."""
        is_upload = uploads.PATHS.fullmatch(request.scope["path"])
        seconds = uploads.TIMEOUT_SECONDS if is_upload else self._sessions.settings.limits.request_seconds
        deadline, chunks = asyncio.get_running_loop().time() + seconds, request.stream()
        with suppress(TimeoutError):
            while True:
                async with asyncio.timeout_at(deadline):
                    chunk = await anext(chunks, b"")
                if not chunk:
                    return
                yield chunk
        raise request_too_slow(seconds)


async def _pass_back(response: httpx.Response, send: Send) -> None:
    headers = [(name.lower(), value) for name, value in response.headers.raw]
    headers = [header for header in headers if not header[0].startswith(_NOT_PASSED_BACK)]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    async for chunk in response.aiter_raw():
        await send({"type": "http.response.body", "body": chunk, "more_body": True})
    await send({"type": "http.response.body"})
