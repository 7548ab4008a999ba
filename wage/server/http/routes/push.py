"""Subscribing a player's or a host's browser to a session's notifications."""

from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Path

from wage.server.http.dependencies import FAILURES, AllSessions, Language, Member, Token
from wage.server.protocol.push import PushRequest, PushSetup, PushSubscribed

router = APIRouter(responses=FAILURES)


@router.get("/api/sessions/{code}/push")
async def get_push_key(_: Member, sessions: AllSessions) -> PushSetup:
    """The key that a browser subscribes with."""
    return PushSetup(key=await sessions.push.public_key() if sessions.settings.push else None)


@router.put("/api/sessions/{code}/push")
async def subscribe(request: PushRequest, member: Member, token: Token, language: Language) -> PushSubscribed:
    """Get a player's notifications with their token, or the hosts' with a host's. It may be sent again.

    They are in the language of this request's `Accept-Language`.
    """
    session, player_id = member
    if player_id:
        session.seats.require(player_id).rate_limits.changes.spend(session.settings.clock(), "changes")
    subscribed = session.push_subscriptions.add(
        request, player_id, session.credentials.cohost_of(token), language
    )
    session.subscribers.refresh_consoles()
    await session.stored(urgent=True)
    return subscribed


@router.delete("/api/sessions/{code}/push/{pushId}", status_code=HTTPStatus.NO_CONTENT)
async def unsubscribe(push_id: Annotated[str, Path(alias="pushId")], member: Member) -> None:
    """Stop a player's own notifications, or those of a host's device."""
    session, player_id = member
    session.push_subscriptions.remove(push_id, player_id)
    session.subscribers.refresh_consoles()
    await session.stored(urgent=True)
