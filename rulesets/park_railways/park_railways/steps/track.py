"""Laying a tile, in its hex."""

from collections.abc import Sequence
from functools import partial

from wage.extension import Move, Pick, Player, Turn

from .. import track
from ..bots.building import best_lay
from ..display.tiles import describe, picture
from ..game import Game, extension
from ..track import Lay
from .decision import Choice, company_of
from .on_foot import OnFoot


@extension.step("track")
class LayTrack(OnFoot):
    questions = {"lay_tile": {"tile": "Tile"}}

    def lays(self, game: Game, turn: Turn) -> list[Lay]:
        tile_lays, laid = game.title.tile_lays, turn.notes.get("laid", [])
        if len(laid) >= len(tile_lays):
            return []
        return [
            lay for lay in track.lays(game, company_of(turn), tile_lays[len(laid)]) if lay.hex not in laid
        ]

    def sites(self, game: Game, turn: Turn) -> list[str]:
        return list(dict.fromkeys(lay.hex for lay in self.lays(game, turn)))

    def choices_in(self, game: Game, turn: Turn, hexes: Sequence[str]) -> list[Choice]:
        lays = self.lays(game, turn)
        return [self._choice(game, turn, lay) for hex in hexes for lay in lays if lay.hex == hex]

    def suggestion(self, game: Game, turn: Turn) -> tuple[str, Move] | None:
        lay = best_lay(game, company_of(turn), self.lays(game, turn))
        return (lay.hex, Move("lay_tile", {"tile": lay.code})) if lay else None

    def advice(self, turn: Turn, player: Player) -> str:
        return super().advice(turn, player) or self.directions(turn, player, "lay track")

    def _choice(self, game: Game, turn: Turn, lay: Lay) -> Choice:
        price = f" ({game.money(lay.cost)})" if lay.cost else ""
        label = f"{lay.hex}: {describe(game.board, lay.hex, lay.face)}{price}"
        degrees = game.play.layout.board.rotation  # so that the picture lies as the tile will on the map
        pick = Pick(lay.code, label, picture(game.network, lay.hex, lay.face, degrees / 60))
        return Choice({"tile": pick}, partial(self._lay, game, turn, lay))

    def _lay(self, game: Game, turn: Turn, lay: Lay) -> None:
        track.build(game, company_of(turn), lay)
        turn.notes.setdefault("laid", []).append(lay.hex)
