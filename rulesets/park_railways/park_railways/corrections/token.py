"""Placing a token, for its company."""

from collections.abc import Sequence

from wage.extension import Ask, Change, Correction, CorrectionText, Pick, Play, invariant

from .. import tokens
from ..game import Game, changing, extension
from .checks import require_known, require_start


@extension.correction("token")
class PlaceToken(Correction):
    """Places a token even in a city that the company's track does not reach."""

    label = "Place a token"

    company: str
    hex: str

    @classmethod
    def form(cls, play: Play) -> Sequence[Ask]:
        game = Game(play)
        cities = [hex for hex, face in game.network.faces.items() if face.tile.slots]
        return [
            Ask("company", "Company", [Pick(charter.id, charter.name) for charter in game.title.companies]),
            Ask("hex", "City", [Pick(hex, game.board.title(hex)) for hex in cities]),
        ]

    def words(self, play: Play) -> CorrectionText:
        return CorrectionText(f"placed a token of {self.company} in {self.hex}")

    def plan(self, play: Play) -> Change:
        game = Game(play)
        require_start(play)
        require_known("company", self.company, game.ledger.companies)
        require_known("hex", self.hex, game.board.hexes)
        if problem := tokens.problem(game, game.ledger.companies[self.company], self.hex):
            raise invariant(problem)

        def place() -> None:
            with changing(play):
                tokens.place(game, game.ledger.companies[self.company], self.hex)

        return place
