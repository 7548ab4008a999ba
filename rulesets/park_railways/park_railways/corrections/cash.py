"""Moving cash, through the bank."""

from collections.abc import Sequence

from pydantic import Field

from wage.extension import Ask, Change, Correction, CorrectionText, Pick, Play, invariant

from .. import bank
from ..game import Game, changing, extension
from ..state import Company, Investor
from .checks import require_known, require_start


@extension.correction("cash")
class MoveCash(Correction):
    """From the bank to a player or a company; or back, if the amount is negative."""

    label = "Give or take cash"

    holder: str
    amount: int = Field(ge=-1_000_000, le=1_000_000)

    @classmethod
    def form(cls, play: Play) -> Sequence[Ask]:
        game = Game(play)
        holders = [Pick(id, _name(game, holder)) for id, holder in _holders(game).items()]
        return [
            Ask("holder", "Who", holders),
            Ask("amount", "From the bank (negative to take)", type="number", step=5),
        ]

    def words(self, play: Play) -> CorrectionText:
        game = Game(play)
        money, name = game.money(abs(self.amount)), _name(game, self._holder(game))
        return CorrectionText(
            f"gave {name} {money} from the bank" if self.amount > 0 else f"took {money} from {name}"
        )

    def plan(self, play: Play) -> Change:
        game = Game(play)
        holder = self._holder(game)
        if not self.amount:
            raise invariant("An amount of 0 would change nothing.")
        payer, name = (game.ledger.bank, "The bank") if self.amount > 0 else (holder, _name(game, holder))
        if payer.cash < abs(self.amount):
            raise invariant(f"{name} has only {game.money(payer.cash)}.")

        def move() -> None:
            with changing(play):
                if self.amount > 0:
                    bank.pay_out(game, holder, self.amount)
                else:
                    bank.pay_in(game, holder, -self.amount)

        return move

    def _holder(self, game: Game) -> Investor | Company:
        require_start(game.play)
        require_known("player or company", self.holder, _holders(game))
        return _holders(game)[self.holder]


def _holders(game: Game) -> dict[str, Investor | Company]:
    return {**game.ledger.investors, **game.ledger.companies}


def _name(game: Game, holder: Investor | Company) -> str:
    return game.name(holder) if isinstance(holder, Investor) else holder.id
