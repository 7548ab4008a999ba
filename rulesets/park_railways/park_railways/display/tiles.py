"""Drawing one tile. Sizes are in fortieths of a hex's width."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from wage.extension import XY, Circle, Label, Line, Polygon, Shape

from ..board import Board, Face
from ..constants.tiles import COLORS
from ..hexes import EDGES, opposite, outline, towards
from ..network import Network

INK, PAPER = "#1c1917", "#ffffff"
FILLS = {"white": "#f5f1e4", "yellow": "#fde047", "green": "#86d19a", "brown": "#d6a272", "grey": "#c4c4c4"}


class Marker(NamedTuple):
    """What is in a city's slot."""

    letter: str
    color: str
    is_reserved: bool


class Pen(NamedTuple):
    center: XY
    width: float
    turn: float = 0
    """The rotation of the hex and its track, clockwise, in sixths of a turn."""

    def size(self, fortieths: float) -> float:
        return round(fortieths * self.width / 40, 2)

    def at(self, east: float, north: float) -> XY:
        return round(self.center[0] + self.size(east), 1), round(self.center[1] + self.size(north), 1)

    def edge(self, edge: float, fortieths: float = 20) -> XY:
        return towards(self.center, edge + self.turn, self.size(fortieths))

    def ground(self, face: Face, opacity: float = 1) -> Shape:
        return Polygon(
            outline(self.center, self.width, self.turn),
            FILLS[face.tile.color],
            "#78716c",
            self.size(0.5),
            opacity,
        )

    def track(self, face: Face) -> list[Shape]:
        spokes = [Line([self.edge(edge), self.center], INK, self.size(2.4)) for edge in face.spokes]
        paths = [
            Line([self.edge(start), self.center, self.edge(end)], INK, self.size(2.4), curved=True)
            for start, end in face.paths
        ]
        return [*spokes, *paths]

    def stop(self, face: Face, markers: Sequence[Marker] = ()) -> list[Shape]:
        tile, shapes = face.tile, list[Shape]()
        if tile.stop == "town":
            shapes.append(Circle(self.center, self.size(3.4), INK, PAPER, self.size(0.8)))
        if tile.stop == "offboard":
            shapes.append(Polygon([self.at(0, 6), self.at(6, 0), self.at(0, -6), self.at(-6, 0)], INK))
        for slot in range(tile.slots):
            spot = self.at(11 * slot - 5.5 * (tile.slots - 1), 0)
            marker = markers[slot] if slot < len(markers) else None
            fill = marker.color if marker and not marker.is_reserved else PAPER
            shapes.append(Circle(spot, self.size(5.6), fill, INK, self.size(0.9)))
            if marker and marker.is_reserved:
                shapes.append(Label(spot, f"({marker.letter})", self.size(6), marker.color))
            elif marker:
                shapes.append(Label(spot, marker.letter, self.size(8), PAPER, bold=True))
        if tile.revenue:
            shapes.append(self.text(0, -12.5, str(tile.revenue), 7.5, bold=True))
        return shapes

    def text(self, east: float, north: float, text: str, size: float, *, bold: bool = False) -> Shape:
        return Label(self.at(east, north), text, self.size(size), INK, bold, PAPER)


def pips(face: Face) -> str:
    """A tile's colour, for those who cannot tell: one dot for yellow, two for green, three for brown."""
    return "" if face.tile.color == "grey" else "•" * COLORS.index(face.tile.color)


@lru_cache(maxsize=256)
def picture(network: Network, hex: str, face: Face, turn: float) -> list[Shape]:
    """The tile as it would lie, with the ends of its neighbours' track."""
    pen = Pen((0, 0), 40, turn)
    ends: list[Shape] = [
        Line([pen.edge(edge), pen.edge(edge, 26)], "#78716c", 2.4)
        for edge in EDGES
        if (other := network.faces.get(network.board.neighbours[hex][edge])) and opposite(edge) in other.exits
    ]
    return [pen.ground(face), *ends, *pen.track(face), *pen.stop(face)]


def describe(board: Board, hex: str, face: Face) -> str:
    """Describe a tile by the hexes that it joins, since the board may lie in any direction."""
    tile, beyond = face.tile, board.neighbours[hex]
    if tile.stop:
        return f"{tile.color} {tile.stop} to {', '.join(beyond[edge] for edge in face.spokes)}"
    return f"{tile.color}, " + ", ".join(f"{beyond[start]} to {beyond[end]}" for start, end in face.paths)
