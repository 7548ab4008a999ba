"""The board as it is printed, and the tiles in every rotation."""

from collections.abc import Sequence

from .constants.tiles import Hex, Tile
from .hexes import EDGES, beyond, opposite, position


class Face:
    """A tile in one rotation. There is one object for each, so they compare by identity."""

    def __init__(self, tile: Tile, rotation: int) -> None:
        self.tile = tile
        self.rotation = rotation
        self.spokes = tuple(sorted({(edge + rotation) % 6 for edge in tile.spokes}))
        turned = (((start + rotation) % 6, (end + rotation) % 6) for start, end in tile.paths)
        self.paths = tuple(sorted({(min(path), max(path)) for path in turned}))
        self.exits = tuple(sorted({*self.spokes, *(edge for path in self.paths for edge in path)}))
        self.onward = [[a + b - edge for a, b in self.paths if edge in (a, b)] for edge in EDGES]
        """For each entry edge, the edges by which a train can leave without stopping."""

    def keeps(self, old: "Face") -> bool:
        return {*old.spokes} <= {*self.spokes} and {*old.paths} <= {*self.paths}


class Board:
    def __init__(self, hexes: Sequence[Hex], tiles: Sequence[Tile], width: float) -> None:
        self.width = width
        self.hexes = {hex.id: hex for hex in hexes}
        self.tiles = {tile.id: tile for tile in tiles}
        self.faces = {tile.id: [Face(tile, rotation) for rotation in EDGES] for tile in tiles}
        self.printed = {hex.id: self.faces[hex.tile][hex.rotation] for hex in hexes}
        self.neighbours = {id: [beyond(id, edge) for edge in EDGES] for id in self.hexes}
        spots = {id: position(id, width) for id in self.hexes}
        east, north = ((min(along) + max(along)) / 2 for along in zip(*spots.values(), strict=True))
        self.centers = {id: (round(x - east, 1), round(y - north, 1)) for id, (x, y) in spots.items()}
        """In the map's metres, with the middle of the board at its origin."""
        self._edge_problems = {id: [self._edge_problem(id, edge) for edge in EDGES] for id in self.hexes}

    def title(self, hex: str) -> str:
        return f"{hex} {name}" if (name := self.hexes[hex].name) else hex

    def rotations(self, tile: str) -> list[Face]:
        """The tile's distinct rotations."""
        return [*{(face.spokes, face.paths): face for face in reversed(self.faces[tile])}.values()][::-1]

    def problem(self, hex: str, face: Face) -> str | None:
        """Why this tile's track cannot go in this hex, or None if it can."""
        return next(filter(None, (self._edge_problems[hex][edge] for edge in face.exits)), None)

    def upgrade_tree(self, hex: str) -> list[str]:
        """The hex's printed tile, and every tile that it can be upgraded to."""
        tree = [self.hexes[hex].tile]
        for tile in tree:
            tree += [upgrade for upgrade in self.tiles[tile].upgrades if upgrade not in tree]
        return tree

    def _edge_problem(self, hex: str, edge: int) -> str | None:
        other = self.neighbours[hex][edge]
        if other not in self.hexes:
            return "off the map"
        if edge in self.hexes[hex].blocked or opposite(edge) in self.hexes[other].blocked:
            return f"into the blocked edge between {hex} and {other}"
        if self.printed[other].tile.color == "grey" and opposite(edge) not in self.printed[other].exits:
            return f"into a side of {other} that has no track"
        return None
