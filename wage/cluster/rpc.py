"""What one node asks of another, over HTTP on the port that phones use.

The tags are fixed, because nodes of different releases talk to each other during an upgrade.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

import httpx
from fastapi import APIRouter, HTTPException, Request, Response
from msgspec import DecodeError, Struct, json

from wage.cluster.peer_auth import HEADER, PeerAuth
from wage.i18n import in_english
from wage.server.common.client_address import ClientAddress
from wage.server.protocol.language import REQUEST_LANGUAGE
from wage.server.session.control.trackers import Report

_PATH = "/cluster/ask"


class ListSessions(Struct, tag="Cards"):
    """Your sessions, each with when it was opened."""


class CheckSecrets(Struct, tag="Knows"):
    """Is one of these a secret of that session?"""

    code: str
    secrets: list[str]


class TrackerReport(Struct, tag="Track"):
    """Is this tracker yours? If so, this is where it is."""

    token: str
    report: Report | None


class GetMembership(Struct, tag="Bearings"):
    """The membership, if you can reach the store."""


class GetNodeId(Struct, tag="Name"):
    """Which node are you?"""


class GetVersion(Struct, tag="Version"):
    """Your newest semantics, and then the numbers of your release."""


RpcRequest = ListSessions | CheckSecrets | TrackerReport | GetMembership | GetNodeId | GetVersion


class NoAnswer(Exception):
    """That node is dead, frozen or out of reach."""


class RpcClient:
    def __init__(self, transport: httpx.AsyncBaseTransport, auth: PeerAuth) -> None:
        self._transport = transport
        self._headers = {HEADER: auth.header_for(ClientAddress("node", "http", ""))}

    async def ask(self, address: str, question: RpcRequest, answer: Any, timeout_seconds: float) -> Any:
        """`answer` is the type to expect. Raises `NoAnswer`."""
        url, body = f"http://{address}{_PATH}", json.encode(question)
        headers = {**self._headers, "Accept-Language": REQUEST_LANGUAGE.get()}
        try:
            async with asyncio.timeout(timeout_seconds):
                request = httpx.Request("POST", url, headers=headers, content=body)
                response = await self._transport.handle_async_request(request)
                try:
                    if response.is_success:
                        return json.decode(await response.aread(), type=answer)
                finally:
                    await response.aclose()
        except (httpx.TransportError, TimeoutError, DecodeError):
            pass
        raise NoAnswer


def rpc_router(answer: Callable[[RpcRequest], Awaitable[object]]) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.post(_PATH)
    async def ask(request: Request) -> Response:
        if not request.state.client.is_forwarded:
            raise HTTPException(404)
        question = json.decode(await request.body(), type=RpcRequest)
        return Response(
            json.encode(await answer(question), enc_hook=in_english), media_type="application/json"
        )

    return router
