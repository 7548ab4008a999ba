"""How the host has fitted the map to the ground. It outlasts a game, and journals store it by field name."""

from copy import deepcopy
from typing import Any, Literal, Self, get_args

from msgspec import UNSET, Struct, UnsetType, field

from wage.geo import XY, Placement

WHOLE_MAP = ""
"""The key of the map's placement when it has no placeable zone to follow."""


class ZoneEdit(Struct, omit_defaults=True, rename="camel"):
    name: str | None = None
    outline: list[list[list[XY]]] | None = None  # in the map's own metres, so that it moves with the map
    challenge: dict[str, Any] | None = None  # empty for none
    last_code: str | None = None  # the printed code of a challenge that was taken away
    circle: tuple[float, float, float] | None = None  # x, y and radius, as `outline`, which overrides it
    state: dict[str, int | None] | None = None  # laid over the ruleset's; None takes a key away


class Venue(Struct, omit_defaults=True, rename="camel"):
    secret: str
    """The secret from which the zones' printed codes are derived."""
    placements: dict[str, Placement] = field(default_factory=dict)
    """By zone id.

    A placeable top-level zone's is in the game's frame; any other's is relative to what it follows.
    """
    points: dict[str, XY] = field(default_factory=dict)
    """The points that were moved, in the map's own metres."""
    added: dict[str, str | None] = field(default_factory=dict)
    """The zones that were added, each with the id of the ruleset's zone that it copies."""
    removed: list[str] = field(default_factory=list)
    edits: dict[str, ZoneEdit] = field(default_factory=dict)
    order: list[str] = field(default_factory=list)
    """The course's zones, once the host has changed which they are or their order."""
    last_checkpoint: int = 0
    """The number in the newest checkpoint's id. Undo leaves it, so a printed code never passes to another."""
    overlay: dict[str, Any] | None = None
    """In place of the ruleset's `map.overlay`. Empty for none."""

    def copy(self) -> Self:
        return deepcopy(self)


class VenuePatch(Struct):
    """Values to write into a venue. In a mapping None removes the key, and elsewhere it changes nothing."""

    placements: dict[str, Placement | None]
    points: dict[str, XY | None]
    edits: dict[str, ZoneEdit | None]
    added: dict[str, str | None] | None  # whole, since its order is the order of the zones
    removed: list[str] | None
    order: list[str] | None = None
    overlay: dict[str, Any] | UnsetType | None = UNSET  # None is a value here, and UNSET changes nothing


Motion = Literal["place", "move", "turn", "resize", "turn_and_resize"]
ZoneChange = Literal["add", "remove", "edit", "rename", "change_clue", "redraw", "reset", "reorder"]
MapWideChange = Literal["replace_course", "clear_course", "add_overlay", "remove_overlay"]


class MapChange(Struct, frozen=True, array_like=True):
    """What an edit did. It is put into words when it is shown, in the reader's language."""

    kind: Motion | ZoneChange | MapWideChange
    name: str | None = None  # of the zone or the point; None for the whole map

    @property
    def moves_whole_map(self) -> bool:
        return self.name is None and self.kind in get_args(Motion)


class MapStep(Struct):
    """One step of the map's history, with the origin and the values that reverse it."""

    number: int | None  # the `step` of its edits, while more of them may follow
    changes: list[MapChange]
    origin: tuple[float, float] | None
    patch: VenuePatch
    options: dict[str, Any] = field(default_factory=dict)  # those that a course has set
