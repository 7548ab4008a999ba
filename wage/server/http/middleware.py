"""Middleware that every HTTP request passes before it reaches a route."""

import asyncio
import re
from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wage.i18n import negotiate, tr
from wage.refusal import Refusal, RefusalCode
from wage.server.http import uploads
from wage.server.http.security_headers import headers_for, tile_source
from wage.server.protocol.errors import error_response
from wage.server.protocol.language import REQUEST_LANGUAGE
from wage.server.protocol.refusals import request_too_slow, server_stopping
from wage.server.registry.sessions import Sessions

_SAFE_METHODS = ("GET", "HEAD", "OPTIONS")
_SESSION_PATH = re.compile("/api/sessions/([^/]+)")


class RequestGuard:
    """Finds the client behind trusted proxies and its language, refuses other origins, and adds headers."""

    def __init__(self, app: ASGIApp, sessions: Sessions) -> None:
        self._app = app
        self._sessions = sessions
        self._tiles = tile_source(sessions.settings.tile_url)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, (peer, _) = Headers(scope=scope), scope.get("client") or ("", 0)
        client = scope["state"]["client"] = self._sessions.client_address(
            peer, scope["scheme"], headers.getlist
        )
        scope["state"]["address"], scope["scheme"] = client.address, client.scheme
        scope["headers"] = [header for header in scope["headers"] if header[0] != b"host"]
        if client.host:
            scope["headers"].append((b"host", client.host.encode()))
        REQUEST_LANGUAGE.set(negotiate(headers.get("accept-language")))

        has_answered = False

        async def send_with_headers(message: Message) -> None:
            nonlocal has_answered
            if message["type"] == "http.response.start":
                has_answered = True
                sent = MutableHeaders(scope=message)
                for name, value in headers_for(client, scope["path"], self._tiles).items():
                    sent.setdefault(name, value)
                is_translated = (
                    scope["path"].startswith("/api/") or message["status"] >= HTTPStatus.BAD_REQUEST
                )
                if is_translated and "Accept-Language" not in sent.get("Vary", ""):  # Another node may have.
                    sent.add_vary_header("Accept-Language")
            await send(message)

        try:
            if scope["method"] not in _SAFE_METHODS:
                client.check_origin(headers.get("origin"), self._sessions.origins)
        except Refusal as refusal:
            await error_response(refusal)(scope, receive, send_with_headers)
            return
        try:
            await self._app(scope, receive, send_with_headers)
        except asyncio.CancelledError:
            # At shutdown uvicorn cancels unfinished requests, and would log the cancellation as a crash.
            if not has_answered:
                await error_response(server_stopping())(scope, receive, send_with_headers)


class BodyLimits:
    """Limits a body's size and time. FastAPI alone would read all of it before checking a credential."""

    def __init__(self, app: ASGIApp, sessions: Sessions) -> None:
        self._app = app
        self._sessions = sessions
        self._limits = sessions.settings.limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] == "POST" and uploads.PATHS.fullmatch(scope["path"]):
            await self._app(scope, receive, send)
            return
        try:
            async with asyncio.timeout(seconds := self._limits.request_seconds):
                body = await self._read(scope, receive)
        except TimeoutError:
            late = request_too_slow(seconds)
            await error_response(late, headers={"Connection": "close"})(scope, receive, send)
            return
        except Refusal as refusal:
            await error_response(refusal)(scope, receive, send)
            return
        unread = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        if body is not None:
            await self._app(scope, receive_again, send)

    async def _read(self, scope: Scope, receive: Receive) -> bytes | None:
        """None if the client has gone."""
        body, is_authorized = bytearray(), False
        while (message := await receive())["type"] == "http.request":
            body += message.get("body", b"")
            if len(body) > (limit := self._limits.request_bytes):
                raise Refusal(
                    RefusalCode.TOO_LARGE,
                    tr("A request may be at most {limit} bytes.", limit=limit),
                    limit=limit,
                )
            if len(body) > self._limits.anonymous_request_bytes and not is_authorized:
                if scope["path"].startswith("/track/"):
                    # Too large to be a position. It is not refused, since OwnTracks would retry for ever.
                    return b""
                await self._check_sender(scope)
                is_authorized = True
            if not message.get("more_body"):
                return bytes(body)
        return None

    async def _check_sender(self, scope: Scope) -> None:
        sessions, limit = self._sessions, self._limits.anonymous_request_bytes
        kind, _, token = Headers(scope=scope).get("authorization", "").partition(" ")
        if kind.lower() != "bearer":
            message = f"Without the host key or a GM token, a request may be at most {limit} bytes."
            raise Refusal(RefusalCode.TOO_LARGE, message, limit=limit)
        if named := _SESSION_PATH.match(scope["path"]):
            await sessions.join_throttle.check(scope["state"]["address"], named[1], token := token.strip())
            sessions.host_key.check_gm(await sessions.open(named[1]), token)
        else:
            await sessions.hosts.refresh()
            sessions.host_key.check(token.strip())
