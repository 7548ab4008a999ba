"""FastAPI dependencies: what routes are given, each after a check of the credential that it needs."""

from typing import Annotated, Any, NamedTuple

from fastapi import Depends, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.protocol.http_models import Failure
from wage.server.protocol.language import REQUEST_LANGUAGE
from wage.server.registry.sessions import Sessions
from wage.server.session.session import Session
from wage.server.storage.libraries import Libraries
from wage.server.storage.saved_rulesets import SavedRulesets

FAILURES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Failure, "description": "The request was refused, and changed nothing."},
    "5XX": {"model": Failure, "description": "The server could not do it, and changed nothing."},
}
_bearer = HTTPBearer(auto_error=False, description="A host key, or for one session its GM token.")


async def _sessions(request: Request) -> Sessions:
    sessions: Sessions = request.app.state.sessions
    return sessions


async def _libraries(request: Request) -> Libraries:
    libraries: Libraries = request.app.state.libraries
    return libraries


_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]


async def _token(given: _Bearer) -> str:
    if given is None:
        raise Refusal(
            RefusalCode.NO_TOKEN, 'Send the host key or a GM token, as "Authorization: Bearer ...".'
        )
    return given.credentials


async def _language() -> str:
    return REQUEST_LANGUAGE.get()


Language = Annotated[str, Depends(_language)]
"""The request's. `json_response` and refusals follow it unasked; a file or a pydantic reply does not."""
AllSessions = Annotated[Sessions, Depends(_sessions)]
AllLibraries = Annotated[Libraries, Depends(_libraries)]
Token = Annotated[str, Depends(_token)]


async def require_host_key(sessions: AllSessions, token: Token) -> str:
    """The id of the host whose key it is, or "" for the server's own key."""
    if not sessions.host_key.matches(token):
        await sessions.hosts.refresh()
    return sessions.host_key.check(token)


KeyHostId = Annotated[str, Depends(require_host_key)]
_AsHost = Annotated[
    str | None, Query(max_length=128, description="With the server's key: act as the named host of this id.")
]


async def _with_host_key(sessions: AllSessions, _: KeyHostId) -> Sessions:
    return sessions


async def _as_operator(sessions: AllSessions, token: Token) -> Sessions:
    if not sessions.host_key.matches(token):
        message = tr("This needs the server's own host key. Use the link that it printed.")
        raise Refusal(RefusalCode.BAD_TOKEN, message)
    return sessions


async def _acting_host_id(sessions: AllSessions, own: KeyHostId, host: _AsHost = None) -> str:
    if own and host not in (None, own):
        raise Refusal(RefusalCode.HOST_ONLY, tr("Only the server's own key can act as another host."))
    if not own:
        await sessions.hosts.refresh()
    return sessions.hosts.require(host).id if host else own


HostId = Annotated[str, Depends(_acting_host_id)]
"""The named host whom a request acts as, or "" for the server's own key."""


async def _host_id_if_any(sessions: AllSessions, given: _Bearer, host: _AsHost = None) -> str | None:
    if given is None:
        return None
    await sessions.hosts.refresh()
    own = sessions.host_key.host_id_of(given.credentials)
    return None if own is None else await _acting_host_id(sessions, own, host)


async def _rulesets(host_id: HostId, libraries: AllLibraries) -> SavedRulesets:
    return await libraries.refreshed(host_id)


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
    if not (player_id or sessions.host_key.is_gm(session, token)):
        raise Refusal(
            RefusalCode.BAD_TOKEN, tr("That is not the token of a player or a host of this session.")
        )
    return SessionMember(session, player_id)


Member = Annotated[SessionMember, Depends(_as_member)]


async def _as_player(member: Member) -> tuple[Session, str]:
    if member.player_id is None:
        raise Refusal(RefusalCode.BAD_TOKEN, "This needs a player's token.")
    return member.session, member.player_id


SessionAndPlayerId = Annotated[tuple[Session, str], Depends(_as_player)]
SessionsWithHostKey = Annotated[Sessions, Depends(_with_host_key)]
OperatorSessions = Annotated[Sessions, Depends(_as_operator)]
HostIdIfAny = Annotated[str | None, Depends(_host_id_if_any)]
Rulesets = Annotated[SavedRulesets, Depends(_rulesets)]
"""The library of the host whose key a request came with."""
GmSession = Annotated[Session, Depends(_as_gm)]
