"""How one simulated game went, as plain data."""

from msgspec import Struct, field


class JsonStruct(Struct, rename="camel"):
    """A struct with the camelCase keys that `--json` prints."""


class PlayerOutcome(JsonStruct):
    id: str
    name: str
    is_bot: bool
    team_id: str | None
    """At the end, or when they left."""
    role: str
    """Their starting role, such as "Red, holding flag"."""
    joined_ms: int
    left_ms: int | None
    won: bool
    meters: int


class FinalScore(JsonStruct):
    id: str
    name: str
    score: float


class LoggedEvent(JsonStruct):
    elapsed_ms: int
    text: str
    by_rule: bool


class CloseCallCounts(JsonStruct):
    asked: int = 0
    confirmed: int = 0


class MatchOutcome(JsonStruct):
    """How one simulated game ended, and what happened in it."""

    seed: int
    ended: bool
    end_reason: str | None
    elapsed_ms: int
    winners: list[str]
    winning_teams: list[str]
    players: list[PlayerOutcome]
    scores: list[FinalScore]
    rules_fired: dict[str, int]
    verbs_used: dict[str, int]
    runaway_rules: list[str]
    events: list[LoggedEvent]
    close_calls: CloseCallCounts = field(default_factory=CloseCallCounts)
