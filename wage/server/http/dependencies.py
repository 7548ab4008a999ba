"""FastAPI dependencies: what routes are given, each after a check of the credential that it needs."""

from typing import Annotated, Any, NamedTuple

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from wage.refusal import Refusal, RefusalCode
from wage.server.protocol.http_models import Failure
from wage.server.registry.sessions import Sessions
from wage.server.session.session import Session
from wage.server.storage.saved_rulesets import SavedRulesets

FAILURES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Failure, "description": "The request was refused, and changed nothing."},
    "5XX": {"model": Failure, "description": "The server could not do it, and changed nothing."},
}
_bearer = HTTPBearer(auto_error=False, description="The host key, or for one session its GM token.")


async def _sessions(request: Request) -> Sessions:
    sessions: Sessions = request.app.state.sessions
    return sessions


async def _rulesets(request: Request) -> SavedRulesets:
    rulesets: SavedRulesets = request.app.state.rulesets
    await rulesets.refresh()
    return rulesets


async def _token(given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> str:
    if given is None:
        raise Refusal(
            RefusalCode.NO_TOKEN, 'Send the host key or a GM token, as "Authorization: Bearer ...".'
        )
    return given.credentials


AllSessions = Annotated[Sessions, Depends(_sessions)]
Rulesets = Annotated[SavedRulesets, Depends(_rulesets)]
Token = Annotated[str, Depends(_token)]


async def require_host_key(sessions: AllSessions, token: Token) -> Sessions:
    sessions.host_key.check(token)
    return sessions


async def _code(code: str, request: Request, sessions: AllSessions, token: Token) -> str:
    await sessions.join_throttle.check(request.state.address, code, token)
    return code


Code = Annotated[str, Depends(_code)]
"""The join code in the path, which a throttled address can ask about only with one of its secrets."""


async def _as_gm(code: Code, sessions: AllSessions, token: Token) -> Session:
    session = await sessions.open(code)
    sessions.host_key.check_gm(session, token)
    return session


class SessionMember(NamedTuple):
    session: Session
    player_id: str | None
    """None for a host."""


async def _as_member(code: Code, sessions: AllSessions, token: Token) -> SessionMember:
    session = await sessions.open(code)
    player_id = session.credentials.player_of(token)
    if not (player_id or session.credentials.is_gm(token) or sessions.host_key.matches(token)):
        raise Refusal(RefusalCode.BAD_TOKEN, "That is not the token of a player or a host of this session.")
    return SessionMember(session, player_id)


Member = Annotated[SessionMember, Depends(_as_member)]


async def _as_player(member: Member) -> tuple[Session, str]:
    if member.player_id is None:
        raise Refusal(RefusalCode.BAD_TOKEN, "This needs a player's token.")
    return member.session, member.player_id


SessionAndPlayerId = Annotated[tuple[Session, str], Depends(_as_player)]
SessionsWithHostKey = Annotated[Sessions, Depends(require_host_key)]
GmSession = Annotated[Session, Depends(_as_gm)]
