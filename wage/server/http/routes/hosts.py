"""Routes with which the operator makes, lists, renews and withdraws named hosts."""

import asyncio
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Query, Request
from msgspec.structs import asdict

from wage.server.common.keep_until import in_iso
from wage.server.http.dependencies import FAILURES, AllLibraries, AllSessions, KeyHostId, OperatorSessions
from wage.server.protocol.hosts import (
    HostCard,
    HostChange,
    HostLimitsCard,
    HostRequest,
    HostWithKey,
    KeyHolder,
)
from wage.server.registry.sessions import Sessions
from wage.server.storage.hosts import Host, HostLimits
from wage.server.storage.libraries import Libraries

router = APIRouter(responses=FAILURES)


@router.get("/api/host")
async def get_key_holder(host_id: KeyHostId, sessions: AllSessions, libraries: AllLibraries) -> KeyHolder:
    """Whose key this is. Needs a host key."""
    if not host_id:
        return KeyHolder(operator=True, host=None)
    [card] = await _cards([sessions.hosts.require(host_id)], sessions, libraries)
    return KeyHolder(operator=False, host=card)


@router.get("/api/hosts")
async def list_hosts(sessions: OperatorSessions, libraries: AllLibraries) -> list[HostCard]:
    """The named hosts, oldest first, with those that are withdrawn. Needs the server's key."""
    await sessions.hosts.load()
    return await _cards([*sessions.hosts], sessions, libraries)


@router.post("/api/hosts", status_code=HTTPStatus.CREATED)
async def create_host(
    wanted: HostRequest, sessions: OperatorSessions, libraries: AllLibraries, request: Request
) -> HostWithKey:
    """Make a host, who has sessions and saved games of their own. Needs the server's key."""
    host, key = await sessions.hosts.add(wanted.name, HostLimits(**wanted.limits.model_dump()))
    return await _with_key(host, key, sessions, libraries, request)


@router.patch("/api/hosts/{id}")
async def change_host(
    id: str, change: HostChange, sessions: OperatorSessions, libraries: AllLibraries
) -> HostCard:
    """Rename a host, or set limits. A lower limit removes nothing. Needs the server's key."""
    host = await sessions.hosts.update(id, change.name, change.limits.model_dump(exclude_unset=True))
    return (await _cards([host], sessions, libraries))[0]


@router.post("/api/hosts/{id}/renew")
async def renew_host(
    id: str, sessions: OperatorSessions, libraries: AllLibraries, request: Request
) -> HostWithKey:
    """Replace a host's key, or let a withdrawn host back in. Needs the server's key."""
    host, key = await sessions.hosts.renew(id)
    return await _with_key(host, key, sessions, libraries, request)


@router.delete("/api/hosts/{id}", status_code=HTTPStatus.NO_CONTENT)
async def withdraw_host(
    id: str,
    sessions: OperatorSessions,
    erase: Annotated[bool, Query(description="Also delete the host's name and saved games.")] = False,
) -> None:
    """End a host's key and their sessions' GM and board tokens. Games go on. Needs the server's key."""
    await (sessions.hosts.erase(id) if erase else sessions.hosts.withdraw(id))


async def _with_key(
    host: Host, key: str, sessions: Sessions, libraries: Libraries, request: Request
) -> HostWithKey:
    [card] = await _cards([host], sessions, libraries)
    base_url = sessions.public_url or str(request.base_url).rstrip("/")
    return HostWithKey(**dict(card), key=key, url=f"{base_url}/gm#key={key}")


async def _cards(hosts: list[Host], sessions: Sessions, libraries: Libraries) -> list[HostCard]:
    summaries, cards = await sessions.summaries(), []
    for host in hosts:
        own = [summary for summary in summaries if summary.host_id == host.id]
        rulesets = await libraries.refreshed(host.id)
        cards.append(
            HostCard(
                id=host.id,
                name=host.name,
                created_at=in_iso(host.created_at) or "",
                withdrawn_at=in_iso(host.withdrawn_at),
                limits=HostLimitsCard(**asdict(host.limits)),
                sessions=len(own),
                running=sum(summary.status == "started" or summary.paused for summary in own),
                saved_games=len(await asyncio.to_thread(rulesets.saved_files)),
            )
        )
    return cards
