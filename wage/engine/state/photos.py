"""What a game knows of a photo: who sent it, from where, and its verdict. The server keeps the picture."""

from msgspec import Struct

from wage.engine.wire.photos import PhotoStatus


class Photo(Struct, eq=False):
    id: str
    verb: str
    zone_id: str
    zone_name: str
    player_id: str
    player_name: str
    team_id: str | None
    keeper: str  # whose it is, as `kept_state.keeper_of` names a team or a player without one
    sent_ms: int
    status: PhotoStatus = "waiting"
    comment: str = ""
