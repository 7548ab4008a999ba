"""Laying and upgrading tiles."""

from functools import lru_cache
from typing import NamedTuple

from . import bank, tokens
from .board import Face
from .constants.switches import TileLay, TrackRestriction
from .game import Game
from .network import CompanyNetwork, Reach, reach
from .state import Company, Laid


class Lay(NamedTuple):
    hex: str
    face: Face
    cost: int

    @property
    def code(self) -> str:
        return f"{self.hex} {self.face.tile.id} {self.face.rotation}"


def lays(game: Game, company: Company, tile_lay: TileLay) -> list[Lay]:
    """All that the company can lay now."""
    found, colors, ledger = [], game.phase.tiles, game.ledger
    for hex, face in _fitting(tokens.company_network(game, company), game.title.track_restriction):
        is_allowed = tile_lay.lay if face.tile.color == "yellow" else tile_lay.upgrade
        if is_allowed and face.tile.color in colors and ledger.supply.get(face.tile.id):
            cost = tile_lay.cost + (0 if hex in ledger.tiles else game.board.hexes[hex].cost)
            if cost <= company.cash:
                found.append(Lay(hex, face, cost))
    return found


def build(game: Game, company: Company, lay: Lay) -> None:
    bank.pay_in(game, company, lay.cost)
    put(game, lay.hex, lay.face)
    price = f" for {game.money(lay.cost)}" if lay.cost else ""
    game.log(f"{company.id} lays a {lay.face.tile.color} tile in {game.board.title(lay.hex)}{price}.")


def put(game: Game, hex: str, face: Face | None) -> None:
    """The tile that was there goes back to the supply. With None, the printed one shows again."""
    ledger = game.ledger
    if old := ledger.tiles.pop(hex, None):
        ledger.supply[old.tile] += 1
    if face:
        ledger.supply[face.tile.id] -= 1
        ledger.tiles[hex] = Laid(face.tile.id, face.rotation)


@lru_cache(maxsize=64)
def _fitting(company_network: CompanyNetwork, restriction: TrackRestriction) -> list[tuple[str, Face]]:
    """The upgrades that fit the board and that the company can use, in any phase and at any price."""
    board, faces, reached = (
        company_network.network.board,
        company_network.network.faces,
        reach(company_network),
    )
    return [
        (hex, face)
        for hex in sorted({*reached.stops, *(hex for hex, _ in reached.entries)})
        for tile in faces[hex].tile.upgrades
        for face in board.rotations(tile)
        if face.keeps(faces[hex])
        and not board.problem(hex, face)
        and _is_of_use(company_network, reached, hex, face, restriction)
    ]


def _is_of_use(
    company_network: CompanyNetwork, reached: Reach, hex: str, new: Face, restriction: TrackRestriction
) -> bool:
    old = company_network.network.faces[hex]
    entered = {edge for edge in new.exits if (hex, edge) in reached.entries}
    if not entered and hex not in reached.stops:
        return False
    if restriction == "permissive":
        return True
    if restriction == "semi_restrictive" and new.tile.revenue > old.tile.revenue:
        return True
    if not new.tile.stop:
        return any(entered.intersection(path) for path in new.paths if path not in old.paths)
    added = {*new.spokes} - {*old.spokes}
    can_run_through = hex not in company_network.termini() or new.tile.slots > old.tile.slots
    return bool(added if can_run_through else added & entered)
