"""A `visibleTo` as it is stored with the thing that a rule has made."""

from msgspec import Struct


class Audience(Struct, frozen=True, omit_defaults=True):
    """Who is shown something: those who fit every field that is set. An empty id fits nobody."""

    team_id: str | None = None
    player_id: str | None = None
    test: int | None = None  # an index into `CompiledRules.audience_tests`
    same_id: str | None = None  # this and `zone_id` are the binding that the test starts from
    zone_id: str | None = None
