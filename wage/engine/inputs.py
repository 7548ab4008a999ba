"""Everything that can happen to a game from outside.

A game is a pure function of its ruleset, its seed and a list of these. Journals store them by tag and
field name, so a field may be added with a default but never renamed or removed.

Positions are metres east and north in the game's frame. Whoever feeds the game does the projection, so
that a replay does not depend on the version of PROJ.
"""

from typing import Any, Literal

from msgspec import Struct, field

from wage.engine.state.venue import Venue
from wage.engine.state.world import TeamEntry


class _Input(Struct, frozen=True, omit_defaults=True, rename="camel"):
    pass


class MapEdit(_Input, frozen=True, kw_only=True):
    """An input that changes the venue."""

    step: int | None = None
    """Edits in a row with the same number are one step for `UndoMap`. One without it empties the history."""


class Tick(_Input, frozen=True, tag="tick"):
    """One second of game time. Refused with `not_running` in the lobby, in a pause and after the end."""


class LocalTime(_Input, frozen=True, tag="local_time"):
    """Set the venue's clock, which then runs on with game time."""

    week_ms: int
    """Milliseconds since Monday's midnight, as a clock on the wall there shows it."""


class Join(_Input, frozen=True, tag="join"):
    """A person enters the game. `state` is merged over what the ruleset deals them."""

    player_id: str
    name: str
    team_id: str | None = None
    state: dict[str, Any] = field(default_factory=dict)
    # Anyone can guess a join code, so whoever came without an invitation sees nobody until the start.
    invited: bool = True


class Leave(_Input, frozen=True, tag="leave"):
    """A person leaves or is sent off, for good. A dropped connection is not a `Leave`."""

    player_id: str


class Fix(_Input, frozen=True, tag="fix"):
    """What a phone's GPS said. The game rounds to a centimetre and a whole degree; accuracy 0 is unknown."""

    player_id: str
    x: float
    y: float
    accuracy: float = 0.0
    heading: float | None = None
    age_ms: int = 0
    """How long before this input the fix was taken, if that is known."""


class LateFix(_Input, frozen=True, tag="late_fix"):
    """A fix that could not be sent when it was taken. It counts only for verbs and rules marked `late`."""

    player_id: str
    x: float
    y: float
    accuracy: float
    age_ms: int
    doubt_ms: int = 0
    """How much earlier still it may have been, if the phone's clock cannot be trusted."""


class Move(_Input, frozen=True, tag="move"):
    """An exact position, which passes the GPS filter but not walls."""

    player_id: str
    x: float
    y: float


class Presence(_Input, frozen=True, tag="presence"):
    """A phone has been silent for the ruleset's `gps.staleMs`, or has spoken again."""

    player_id: str
    stale: bool


class Act(_Input, frozen=True, tag="act"):
    """A player uses a verb, or answers a claim on them with `confirm` or `deny`."""

    player_id: str
    verb: str
    target_id: str | None = None
    claim_id: str | None = None
    answer: str | None = None
    params: dict[str, Any] = field(default_factory=dict)
    photo_id: str | None = None
    """The answer is a photo, which the server keeps under this id."""
    age_ms: int | None = None
    """For an action that arrives late: how long before this input it was made."""


class Anchor(MapEdit, frozen=True, tag="anchor"):
    """Put the frame's (0, 0) at this spot on Earth. People's positions are forgotten until their next fix."""

    lat: float
    lng: float


class Place(MapEdit, frozen=True, tag="place"):
    """Put the map's own (0, 0) at `x`, `y`; or, with an id, one zone's centre or one point.

    `rotation` is in degrees clockwise. Left out, it and `scale` stay as they were.
    """

    x: float = 0.0
    y: float = 0.0
    rotation: float | None = None
    scale: float | None = None
    zone_id: str | None = None
    point_id: str | None = None


class AdoptVenue(_Input, frozen=True, tag="adopt_venue"):
    """Lay the map out as it was in an earlier game of the same ruleset."""

    venue: Venue


class SetZone(MapEdit, frozen=True, tag="set_zone"):
    """Change what is given of a zone. `outline` is polygons, each an outer ring and then its holes.

    An empty `outline` goes back to the ruleset's shapes, and an empty `challenge` takes the challenge away.
    """

    zone_id: str
    name: str | None = None
    outline: list[list[list[tuple[float, float]]]] | None = None
    challenge: dict[str, Any] | None = None


class AddZone(MapEdit, frozen=True, tag="add_zone"):
    """Add a small circle, or a copy of a zone with its tags, state and shape. `at` is for its centre."""

    zone_id: str
    copy_of: str | None = None
    name: str | None = None
    at: tuple[float, float] | None = None


class RemoveZone(MapEdit, frozen=True, tag="remove_zone"):
    """Take a zone and its children off the map."""

    zone_id: str


class Checkpoint(Struct, frozen=True, omit_defaults=True, rename="camel"):
    """All of one zone of a course. Without `zone_id` it is a new one, and without `at` it keeps its shape."""

    name: str
    at: tuple[float, float] | None = None
    radius: float | None = None
    points: int | None = None
    challenge: dict[str, Any] = field(default_factory=dict)
    role: Literal["start", "control", "finish"] = "control"
    zone_id: str | None = None


class SetCourse(MapEdit, frozen=True, tag="set_course"):
    """Replace the checkpoints, and fit the play area round them. `kind` is for the option `course`."""

    checkpoints: list[Checkpoint]
    kind: str | None = None


class SetCheckpoint(MapEdit, frozen=True, tag="set_checkpoint"):
    """Change a zone of the course, or add a checkpoint at its end."""

    checkpoint: Checkpoint


class OrderCheckpoint(MapEdit, frozen=True, tag="order_checkpoint"):
    """Put a checkpoint ahead of another in the course, or else last."""

    zone_id: str
    before: str | None = None


class SetOverlay(MapEdit, frozen=True, tag="set_overlay"):
    """Draw a picture as the map. `overlay` is spelt as a ruleset's `map.overlay`, and is empty for none."""

    overlay: dict[str, Any] = field(default_factory=dict)


class UndoMap(_Input, frozen=True, tag="undo_map"):
    """Take back the last step of map edits."""


class RedoMap(_Input, frozen=True, tag="redo_map"):
    """Make again the step that `UndoMap` last took back."""


class Rename(_Input, frozen=True, tag="rename"):
    """Give a player another name."""

    player_id: str
    name: str


class Assign(_Input, frozen=True, tag="assign"):
    """Move players to a team."""

    player_ids: list[str]
    team_id: str


class SetTeams(_Input, frozen=True, tag="set_teams"):
    """Replace the teams, before the start. Members of a team that is gone are dealt to the smallest."""

    teams: list[TeamEntry]


class Bench(_Input, frozen=True, tag="bench"):
    """Take a player out of every selector and count, or put them back. Their state is kept."""

    player_id: str
    on: bool = True


class Tune(_Input, frozen=True, tag="tune"):
    """Set one of a bot class's tunables, for the whole class or for one bot."""

    key: str
    value: float
    class_id: str | None = None
    player_id: str | None = None


class SpawnItems(_Input, frozen=True, tag="spawn_items"):
    """Make items: at a spot, in a player's hands, or scattered over a zone (by default the play area)."""

    kind: str
    count: int = 1
    at: tuple[float, float] | None = None
    zone_id: str | None = None
    player_id: str | None = None


class Correct(_Input, frozen=True, tag="correct"):
    """The host puts something right. `fields` are those of its `kind`, spelt as in a ruleset."""

    kind: str
    fields: dict[str, Any] = field(default_factory=dict)
    reason: str | None = None


class SetOptions(_Input, frozen=True, tag="set_options"):
    """Change some of the ruleset's options, before the start."""

    options: dict[str, Any]


class AddBots(_Input, frozen=True, tag="add_bots"):
    """Add bots of one of the ruleset's classes."""

    class_id: str
    count: int = 1


class RemoveBot(_Input, frozen=True, tag="remove_bot"):
    """Take one bot out of the game."""

    player_id: str


class Start(_Input, frozen=True, tag="start"):
    """Leave the lobby. Refused with `not_ready` and every reason."""


class Pause(_Input, frozen=True, tag="pause"):
    """Stop game time."""


class Resume(_Input, frozen=True, tag="resume"):
    """Let game time run again."""


class End(_Input, frozen=True, tag="end"):
    """End the game now, with the winners it would have if time had run out."""


Input = (
    Tick
    | LocalTime
    | Join
    | Leave
    | Fix
    | LateFix
    | Move
    | Presence
    | Act
    | Anchor
    | Place
    | AdoptVenue
    | SetZone
    | AddZone
    | RemoveZone
    | SetCourse
    | SetCheckpoint
    | OrderCheckpoint
    | SetOverlay
    | UndoMap
    | RedoMap
    | Rename
    | Assign
    | SetTeams
    | Bench
    | Tune
    | SpawnItems
    | Correct
    | SetOptions
    | AddBots
    | RemoveBot
    | Start
    | Pause
    | Resume
    | End
)

Undoable = Act | Correct
