"""Pictures and panels as data, which both apps draw without knowing the game.

Lengths are metres of the ruleset's own map, east and north, so a layer moves, turns and scales with it.
"""

from collections.abc import Sequence
from typing import Any, get_args

from msgspec import Struct

from wage.geo import XY
from wage.ruleset.extensions import ExtensionReturnError


class _Drawn(Struct, frozen=True, omit_defaults=True, tag_field="kind"):
    pass


class Polygon(_Drawn, frozen=True, tag="polygon"):
    """A closed outline. By default it has no fill and no stroke."""

    points: Sequence[XY]
    fill: str | None = None
    stroke: str | None = None
    width: float = 1
    opacity: float = 1
    """Of the fill."""


class Line(_Drawn, frozen=True, tag="line"):
    """An open path through its points."""

    points: Sequence[XY]
    stroke: str
    width: float = 1
    dashed: bool = False
    curved: bool = False
    """From the first point to the last, bending towards those between."""


class Circle(_Drawn, frozen=True, tag="circle"):
    """By default it has no fill and no stroke."""

    at: XY
    radius: float
    fill: str | None = None
    stroke: str | None = None
    width: float = 1
    opacity: float = 1


class Label(_Drawn, frozen=True, tag="label"):
    """Text that is centred on a spot, and stays upright however the layer is turned."""

    at: XY
    text: str
    size: float
    fill: str = "#111111"
    bold: bool = False
    halo: str | None = None


Shape = Polygon | Line | Circle | Label
"""What an extension draws. Lengths are metres, and a point is `[east, north]`."""


class Paragraph(_Drawn, frozen=True, tag="paragraph"):
    text: str
    heading: bool = False


class Row(Struct, frozen=True, omit_defaults=True):
    cells: Sequence[str]
    color: str | None = None
    """A dot before the first cell."""
    strong: bool = False


class Table(_Drawn, frozen=True, tag="table"):
    """The first column names each row."""

    columns: Sequence[str]
    rows: Sequence[Row]


class Picture(_Drawn, frozen=True, tag="picture"):
    """Shapes, at whatever scale fills the panel's width."""

    shapes: Sequence[Shape]
    alt: str
    """What it shows, for someone who cannot see it."""


Block = Paragraph | Table | Picture
"""One part of a panel."""


def check_shapes(shapes: Sequence[Shape], where: str) -> None:
    _check_list(shapes, get_args(Shape), where)


def check_blocks(blocks: Sequence[Block], where: str) -> None:
    """Structs do not check their fields' types, so without this a wrong one would first fail on a phone."""
    _check_list(blocks, get_args(Block), where)
    for block in blocks:
        if isinstance(block, Picture):
            check_shapes(block.shapes, f"a Picture in {where}")
        elif isinstance(block, Table):
            _check_list(block.columns, (str,), f"the columns in {where}")
            _check_list(block.rows, (Row,), f"the rows in {where}")
            for row in block.rows:
                _check_list(row.cells, (str, int, float), f"a Row in {where}")


def _check_list(given: Any, types: tuple[type, ...], where: str) -> None:
    if not isinstance(given, list | tuple):
        found = type(given).__name__
    elif wrong := [part for part in given if not isinstance(part, types)]:
        found = f"one with {type(wrong[0]).__name__} in it"
    else:
        return
    raise ExtensionReturnError(
        f"{where} must be a list of {' or '.join(one.__name__ for one in types)}, not {found}"
    )
