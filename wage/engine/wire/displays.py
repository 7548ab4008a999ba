"""What extensions add to a snapshot. `wage.engine.state.drawing` has the shapes and the blocks."""

from typing import TypedDict

from wage.engine.wire.common import BlockData, DrawnData, Placement
from wage.engine.wire.forms import Param


class Layer(TypedDict):
    """Scale the shapes about (0, 0), turn them clockwise, and put (0, 0) at the placement."""

    id: str
    placement: Placement
    shapes: list[DrawnData]


class Panel(TypedDict):
    id: str
    title: str
    blocks: list[BlockData]


class Ruling(TypedDict):
    """A correction that an extension adds. Send `correct` with the `kind`, and each answer as a field."""

    kind: str
    label: str
    params: list[Param]


class Displays(TypedDict, total=False):
    """What `Game.displays` gives. It is empty in a game without extensions."""

    layers: list[Layer]
    """In a game with extensions."""
    panels: list[Panel]
    """In a game with extensions."""
    rulings: list[Ruling]
    """In a game with extensions, for the host only."""
