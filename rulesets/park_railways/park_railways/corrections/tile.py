"""Putting a tile down, for no company."""

from collections.abc import Sequence

from pydantic import Field

from wage.extension import Ask, Change, Correction, CorrectionText, Pick, Play, invariant

from .. import tokens, track
from ..board import Face
from ..display.tiles import Pen
from ..game import Game, extension
from ..hexes import EDGES
from .checks import require_known


@extension.correction("tile")
class PutTile(Correction):
    """Ignores the phase, the cost, reach and the track that was there."""

    label = "Put a tile"

    hex: str
    tile: str
    rotation: int = Field(default=0, ge=0, le=5)

    @classmethod
    def form(cls, play: Play) -> Sequence[Ask]:
        # Turned with the map, so that a picture lies as its tile will.
        board, pen = Game(play).board, Pen((0, 0), 40, play.layout.board.rotation / 60)
        faces = [
            faces[0] for faces in board.faces.values() if faces[0].tile.color != "grey" or faces[0].tile.count
        ]
        tiles = [
            Pick(face.tile.id, _named(face), [pen.ground(face), *pen.track(face), *pen.stop(face)])
            for face in faces
        ]
        turns = [Pick(steps, f"{steps * 60}°") for steps in EDGES]
        return [
            Ask("hex", "Hex", [Pick(hex, board.title(hex)) for hex in board.hexes]),
            # Ask for the rotation first. Below the tiles it would be off screen, and since it has a default
            # the host would not be sent to it.
            Ask("rotation", "Turn the tile clockwise by", turns, default=0),
            Ask("tile", "Tile", tiles),
        ]

    def words(self, play: Play) -> CorrectionText:
        return CorrectionText(f"put a {_named(self._face(Game(play)))} in {self.hex}")

    def plan(self, play: Play) -> Change:
        game = Game(play)
        face, printed, laid = self._face(game), game.board.printed[self.hex], game.ledger.tiles.get(self.hex)
        is_printed = face.tile is printed.tile and face.keeps(printed)
        if self.tile not in game.board.upgrade_tree(self.hex):
            raise invariant(f"What is printed in {self.hex} can never become a {_named(face)}.")
        if problem := game.board.problem(self.hex, face):
            raise invariant(f"That track would run {problem}.")
        if not (is_printed or game.ledger.supply.get(self.tile) or (laid and laid.tile == self.tile)):
            raise invariant(f"There is no {_named(face)} left.")
        if (
            len(game.ledger.tokens.get(self.hex, ())) + len(tokens.reservations(game, self.hex))
            > face.tile.slots
        ):
            raise invariant(f"That tile has too few slots for the tokens in {self.hex}.")

        def put() -> None:
            track.put(game, self.hex, None if is_printed else face)

        return put

    def _face(self, game: Game) -> Face:
        require_known("hex", self.hex, game.board.hexes)
        require_known("tile", self.tile, game.board.tiles)
        return game.board.faces[self.tile][self.rotation]


def _named(face: Face) -> str:
    return f"{face.tile.color} {face.tile.id.replace('_', ' ')} tile"
