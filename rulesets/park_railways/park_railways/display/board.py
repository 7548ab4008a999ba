"""The board, on the map and as a page."""

from collections.abc import Iterator
from functools import lru_cache

from wage.extension import Block, Label, Line, Paragraph, Picture, Play, Player, Polygon, Shape, active_step

from .. import tokens
from ..board import Board
from ..game import Game
from ..hexes import outline
from ..network import Network
from ..steps.on_foot import OnFoot
from .tiles import PAPER, Marker, Pen, pips

_BLOCKED, _OPEN = "#b91c1c", "#db2777"
_TERRAIN = {"hill": "▲", "water": "≈"}
_KEY = (
    "Circles are cities, dots are towns and diamonds are gates. The number is what each earns.",
    "A letter is a company's token. In brackets, it is a home that is being kept.",
    "One, two or three dots at the foot of a hex mean a yellow, green or brown tile.",
    "▲ and ≈ cost money to build on, and no track crosses ✕.",
    "Dashed hexes are open to the company that is building. Broad bands are the last routes run.",
)

Markers = tuple[tuple[str, tuple[Marker, ...]], ...]


def draw(play: Play, viewer: Player | None) -> list[Shape]:
    game = Game(play)
    below, above = _tiles(game.network, _markers(game), game.title.currency)
    return [*below, *_last_routes(game), *_open_sites(game, viewer), *above]


def page(play: Play, viewer: Player | None) -> list[Block]:
    game = Game(play)
    stations = "; ".join(f"{' and '.join(ids)} in {hex}" for hex, ids in game.ledger.tokens.items())
    places = ", ".join(game.board.title(id) for id, hex in game.board.hexes.items() if hex.name)
    alt = f"The board, with {len(game.ledger.tiles)} tiles laid. Tokens: {stations or 'none'}."
    return [Picture(draw(play, viewer), alt), *map(Paragraph, _KEY), Paragraph(places)]


def _markers(game: Game) -> Markers:
    charters, placed = game.title.charters, game.ledger.tokens
    return tuple(
        (
            hex,
            tuple(
                Marker(id[0], charters[id].color, id not in placed.get(hex, ()))
                for id in (*placed.get(hex, ()), *tokens.reservations(game, hex))
            ),
        )
        for hex in sorted({*placed, *(charter.home for charter in charters.values())})
    )


@lru_cache(maxsize=32)
def _tiles(network: Network, markers: Markers, currency: str) -> tuple[list[Shape], list[Shape]]:
    """The board's shapes: those drawn below the routes, and those drawn above."""
    board, slots = network.board, dict(markers)
    below, above = list[Shape](), list[Shape]()
    for id in board.hexes:
        pen, face = _pen(board, id), network.faces[id]
        # The park's paths show through where nothing is built.
        below.append(pen.ground(face, 0.6 if face.tile.color == "white" else 0.9))
        above += [*pen.track(face), *pen.stop(face, slots.get(id, ()))]
    for id, hex in board.hexes.items():
        pen, face = _pen(board, id), network.faces[id]
        above.append(pen.text(0, 14.5, id, 7))
        if dots := pips(face):
            above.append(Label(pen.at(0, -18), dots, pen.size(8.5)))
        if hex.cost and face is board.printed[id]:
            north = -12 if face.tile.stop else 0
            above.append(pen.text(0, north, f"{_TERRAIN[hex.terrain]}{currency % hex.cost}", 7))
        for edge in hex.blocked:
            above.append(
                Line([pen.edge(edge - 0.5, 23.1), pen.edge(edge + 0.5, 23.1)], _BLOCKED, pen.size(2.4))
            )
            above.append(Label(pen.edge(edge), "✕", pen.size(7), _BLOCKED, True, PAPER))
    return below, above


def _last_routes(game: Game) -> Iterator[Shape]:
    """A broad band under the track, in the colour of the company that ran last."""
    board, id = game.board, game.ledger.last_to_run
    for run in game.ledger.companies[id].runs if id else ():
        color = game.title.charters[id or ""].color
        for index, hex in enumerate(run.hexes):
            pen, ends = _pen(board, hex), run.hexes[max(0, index - 1) : index + 2]
            points = [
                pen.center if end == hex else pen.edge(board.neighbours[hex].index(end)) for end in ends
            ]
            yield Line(points, color, pen.size(5.5), curved=hex not in run.stops)


def _open_sites(game: Game, viewer: Player | None) -> Iterator[Shape]:
    """A dashed outline where the viewer may build now; or, for those who watch, where the builder may."""
    play = game.play
    own = viewer and play.turn_of(viewer.id)
    for record in [own] if own else play.world.flow.turns[:1] if play.world.status != "ended" else ():
        if (turn := active_step(play, record)) and isinstance(turn.step, OnFoot):
            for hex in turn.step.sites(game, turn):
                pen = _pen(game.board, hex)
                corners = outline(pen.center, pen.size(37))
                yield Polygon(corners, _OPEN, opacity=0.15)
                yield Line([*corners, corners[0]], _OPEN, pen.size(1.8), dashed=True)


def _pen(board: Board, hex: str) -> Pen:
    return Pen(board.centers[hex], board.width)
