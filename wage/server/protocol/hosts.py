"""The request bodies and replies of the routes for named hosts."""

from typing import Annotated

from pydantic import Field

from wage.server.protocol.http_models import Reply, Request, Text
from wage.server.settings import CEILINGS, MAX_LIMIT

_Limit = Annotated[int, Field(ge=0, le=MAX_LIMIT)]


class HostLimitsRequest(Request):
    """A limit that is left out stays as it is. Null goes back to the server's own."""

    sessions: _Limit | None = None
    players: Annotated[int, Field(ge=0, le=CEILINGS["players"])] | None = None
    picture_bytes: _Limit | None = None
    saved_games: _Limit | None = None
    saved_bytes: _Limit | None = None


class HostRequest(Request):
    name: Text
    limits: HostLimitsRequest = Field(default_factory=HostLimitsRequest)


class HostChange(Request):
    name: Text | None = None
    limits: HostLimitsRequest = Field(default_factory=HostLimitsRequest)


class HostLimitsCard(Reply):
    """Null where the server's own limit applies."""

    sessions: int | None = Field(description="At one time.")
    players: int | None = Field(description="In each session.")
    picture_bytes: int | None = Field(description="Of pictures and photos together, in each session.")
    saved_games: int | None
    saved_bytes: int | None = Field(description="Of all saved games, with their pictures.")


class HostCard(Reply):
    id: str
    name: str
    created_at: str = Field(description="ISO 8601.")
    withdrawn_at: str | None
    limits: HostLimitsCard
    sessions: int
    running: int = Field(description="How many of the sessions have a game under way, paused or not.")
    saved_games: int


class HostWithKey(HostCard):
    key: str = Field(description="It is stored as a hash, so it cannot be shown again.")
    url: str = Field(description="`/gm#key=KEY`")


class KeyHolder(Reply):
    """Whose key a request came with."""

    operator: bool = Field(description="It is the server's own key.")
    host: HostCard | None = Field(description="Null for the server's own key.")
