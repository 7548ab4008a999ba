"""A decision that is taken standing in a hex."""

import math
from collections.abc import Sequence

from wage.extension import XY, Ask, Move, Player, State, Turn, on_the_ground, on_the_map

from ..game import Game
from ..hexes import meters_outside
from .decision import PASS, Choice, Decision

# The GPS margin is capped at this fraction of a hex's width, so a neighbour's centre never counts as inside.
_MAX_GPS_MARGIN = 0.4


def hexes_under(game: Game, player: Player) -> list[str]:
    """The hexes that the player may be standing in, the likeliest first."""
    if player.position is None:
        return []
    board, (x, y) = game.board, player.position
    spot = on_the_map(game.play, player.position)
    margin = math.dist(spot, on_the_map(game.play, (x + player.margin, y)))
    outside = {hex: meters_outside(center, board.width, spot) for hex, center in board.centers.items()}
    allowed = min(margin, _MAX_GPS_MARGIN * board.width)
    return sorted((hex for hex in outside if outside[hex] <= allowed), key=outside.__getitem__)


class OnFoot(Decision):
    def sites(self, game: Game, turn: Turn) -> list[str]:
        """The hexes in which there is something to do."""
        raise NotImplementedError

    def choices_in(self, game: Game, turn: Turn, hexes: Sequence[str]) -> list[Choice]:
        raise NotImplementedError

    def suggestion(self, game: Game, turn: Turn) -> tuple[str, Move] | None:
        """Where a bot would go, and what it would do there."""
        raise NotImplementedError

    def offers(self, turn: Turn, player: Player, verb: str) -> bool:
        return bool(self.sites(Game(turn.play), turn))

    def candidates(self, game: Game, turn: Turn, verb: str, params: State) -> list[Choice]:
        """An answer begins with its hex, so that it still counts if the player has walked on."""
        return self.choices_in(game, turn, [str(answer).partition(" ")[0] for answer in params.values()])

    def form(self, turn: Turn, player: Player, verb: str) -> Sequence[Ask]:
        game = Game(turn.play)
        return self.asking(verb, self.choices_in(game, turn, hexes_under(game, player)))

    def destination(self, turn: Turn, player: Player) -> XY | None:
        game = Game(turn.play)
        suggested = self.suggestion(game, turn)
        if suggested is None or suggested[0] in hexes_under(game, player):
            return None
        return on_the_ground(turn.play, game.board.centers[suggested[0]])

    def choose(self, turn: Turn, player: Player) -> Move | None:
        game = Game(turn.play)
        if suggested := self.suggestion(game, turn):
            return suggested[1] if suggested[0] in hexes_under(game, player) else None
        return PASS

    def directions(self, turn: Turn, player: Player, action: str) -> str:
        game = Game(turn.play)
        sites = self.sites(game, turn)
        here = next((hex for hex in hexes_under(game, player) if hex in sites), None)
        if here and self.destination(turn, player):
            return f"{turn.entity_id} can {action} here in {here}, or where the arrow points."
        if here:
            return f"You are in {game.board.title(here)}, where {turn.entity_id} can {action}."
        *others, last = sites or ["a hex"]
        return (
            f"Walk to {', '.join(others)}{' or ' if others else ''}{last} to {action} for {turn.entity_id}."
        )
