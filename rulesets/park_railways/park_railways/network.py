"""The track on the board, and how far a company's tokens reach along it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from .board import Board, Face
from .hexes import opposite
from .state import Laid

Tokens = tuple[tuple[str, tuple[str, ...]], ...]
"""Each city with tokens, and whose they are."""


class Network:
    """The tile in each hex. It is immutable, so results computed from it can be cached."""

    def __init__(self, board: Board, faces: Mapping[str, Face]) -> None:
        self.board = board
        self.faces = faces

    def with_tile(self, hex: str, face: Face) -> "Network":
        return Network(self.board, {**self.faces, hex: face})

    def across(self, hex: str, edge: int) -> tuple[str, int]:
        """The next hex, and the edge at which a train comes into it."""
        return self.board.neighbours[hex][edge], opposite(edge)


@lru_cache(maxsize=64)
def network_of(board: Board, tiles: tuple[tuple[str, Laid], ...]) -> Network:
    return Network(board, board.printed | {hex: board.faces[laid.tile][laid.rotation] for hex, laid in tiles})


class CompanyNetwork(NamedTuple):
    """The network and its tokens, from one company's point of view."""

    network: Network
    tokens: Tokens
    company: str

    def stations(self) -> list[str]:
        return [hex for hex, owners in self.tokens if self.company in owners]

    def termini(self) -> set[str]:
        """The stops that end its routes: offboards, and cities full of rivals' tokens."""
        faces = self.network.faces
        full = {hex for hex, owners in self.tokens if len(owners) >= faces[hex].tile.slots}
        offboards = {hex for hex, face in faces.items() if face.tile.stop == "offboard"}
        return (full - {*self.stations()}) | offboards


class Reach(NamedTuple):
    entries: frozenset[tuple[str, int]]
    """Each hex that its track leads into, with the edge."""
    stops: frozenset[str]


def reach(company_network: CompanyNetwork) -> Reach:
    """Where a train of any length could get to from its tokens, without reversing."""
    network, termini, stops = (
        company_network.network,
        company_network.termini(),
        {*company_network.stations()},
    )
    ahead = [network.across(hex, edge) for hex in stops for edge in network.faces[hex].spokes]
    entries = set()
    while ahead:
        if (entry := ahead.pop()) not in entries:
            entries.add(entry)
            hex, edge = entry
            face = network.faces[hex]
            onward = face.onward[edge]
            if edge in face.spokes:
                stops.add(hex)
                onward = [] if hex in termini else [spoke for spoke in face.spokes if spoke != edge]
            ahead += [network.across(hex, way) for way in onward]
    return Reach(frozenset(entries), frozenset(stops))
