"""Paying the revenue out, or keeping it."""

from collections.abc import Iterator
from functools import partial

from wage.extension import Move, Player, Turn

from .. import dividends, market
from ..bots.running import should_withhold
from ..constants.companies import SHARES
from ..game import Game, changing, extension
from .decision import Choice, Decision, company_of


@extension.step("dividend")
class Dividend(Decision):
    questions = {"pay": {}, "withhold": {}}

    def is_skipped(self, turn: Turn) -> bool:
        return company_of(turn).operated == Game(turn.play).ledger.operating_rounds

    def begin(self, turn: Turn) -> None:
        if not company_of(turn).revenue:
            self.passed(turn)
            turn.close()

    def choices(self, game: Game, turn: Turn, verb: str) -> Iterator[Choice]:
        if not self.is_skipped(turn):
            yield Choice(
                {}, partial(dividends.pay if verb == "pay" else dividends.withhold, game, company_of(turn))
            )

    def passed(self, turn: Turn) -> None:
        """Pay out by default, so that other shareholders do not lose because the president did nothing."""
        company = company_of(turn)
        with changing(turn.play) as game:
            (dividends.pay if company.revenue else dividends.withhold)(game, company)

    def advice(self, turn: Turn, player: Player) -> str:
        game, company = Game(turn.play), company_of(turn)
        up, down = (game.money(market.price_after(game, company, steps)) for steps in (+1, -1))
        mine = company.revenue // SHARES * game.ledger.investors[player.id].shares[company.id]
        return super().advice(turn, player) or (
            f"{company.id} earned {game.money(company.revenue)}. "
            f"Pay out (you get {game.money(mine)}, price {up}) "
            f"or withhold ({company.id} keeps it, price {down})."
        )

    def choose(self, turn: Turn, player: Player) -> Move:
        return Move("withhold" if should_withhold(Game(turn.play), company_of(turn)) else "pay")
