"""A stock round, then a set of operating rounds, and so on."""

from collections.abc import Sequence

from wage.extension import Entity, Play, Round

from . import depot, dividends, emergency, endings, investors, market, privates, tokens
from .game import Game, changing, extension
from .state import Company


@extension.entities("companies")
def floated_companies(play: Play) -> list[Entity]:
    game = Game(play)
    return [
        Entity(company.id, game.title.charters[company.id].name, [player] if player else [])
        for company in market.operating_order(game)
        for player in [play.player(company.president)]
    ]


class _RailwayRound(Round):
    """A round that is postponed while everyone sits out, rather than played by nobody."""

    def open(self, game: Game) -> None:
        raise NotImplementedError

    def close(self, game: Game) -> None:
        raise NotImplementedError

    def begin(self, play: Play) -> None:
        with changing(play) as game:
            investors.sync_investors(game)
            game.ledger.adjourned = all(game.ledger.investors[player.id].bankrupt for player in play.players)
            if not game.ledger.adjourned:
                self.open(game)

    def arrange(self, play: Play, entities: Sequence[Entity]) -> Sequence[Entity]:
        return [] if Game(play).ledger.adjourned else entities

    def end(self, play: Play) -> None:
        with changing(play) as game:
            if not game.ledger.adjourned:
                self.close(game)
                endings.end_if_due(game)

    def next_round(self, play: Play) -> str | None:
        ledger = Game(play).ledger
        return self.id if ledger.adjourned or 0 < ledger.place_in_set < ledger.set_length else None


@extension.round("stock")
class StockRound(_RailwayRound):
    def title(self, play: Play) -> str:
        return f"{super().title(play)} {Game(play).ledger.stock_rounds}"

    def open(self, game: Game) -> None:
        game.ledger.stock_rounds += 1
        game.ledger.place_in_set = 0

    def arrange(self, play: Play, entities: Sequence[Entity]) -> Sequence[Entity]:
        """The priority deal is with whoever comes after the last to trade."""
        ledger, present = Game(play).ledger, {one.id: one for one in super().arrange(play, entities)}
        seats = list(ledger.investors)
        first = seats.index(ledger.last_to_trade) + 1 if ledger.last_to_trade in seats else 0
        table = seats[first:] + seats[:first]
        return [present[id] for id in table if id in present and not ledger.investors[id].bankrupt]

    def is_over(self, play: Play) -> bool:
        game = Game(play)
        waits_for_packet = game.ledger.packet and not game.title.passing_ends_opening
        return super().is_over(play) and not (
            waits_for_packet and any(map(play.player, play.world.flow.order))
        )

    def close(self, game: Game) -> None:
        if game.ledger.packet and game.title.passing_ends_opening:
            privates.mark_down(game)
        for company in market.operating_order(game):
            if company.ipo == company.pool == 0:
                market.move(game, company, +1)
                game.log(f"{company.id} is sold out, and rises to {game.money(company.price)}.")
        for investor in game.ledger.investors.values():
            investor.sold.clear()


@extension.round("operating")
class OperatingRound(_RailwayRound):
    def title(self, play: Play) -> str:
        ledger = Game(play).ledger
        return f"{super().title(play)} {ledger.stock_rounds}.{ledger.place_in_set}"

    def open(self, game: Game) -> None:
        ledger = game.ledger
        if ledger.place_in_set in (0, ledger.set_length):
            ledger.place_in_set, ledger.set_length = 0, game.phase.operating_rounds
        ledger.place_in_set += 1
        ledger.operating_rounds += 1
        privates.pay_income(game)
        if ledger.operating_rounds >= game.title.round_cap:
            endings.trigger(game, "round_cap")

    def close(self, game: Game) -> None:
        for company in market.operating_order(game):
            if company.operated < game.ledger.operating_rounds:
                _operate_in_receivership(game, company)


def _operate_in_receivership(game: Game, company: Company) -> None:
    """The bank runs a company that had no president in play. It builds nothing."""
    game.log(f"The bank runs {company.id}.")
    tokens.place_home(game, company)
    dividends.run_trains(game, company)
    (dividends.pay if company.revenue else dividends.withhold)(game, company)
    if (purchase := emergency.forced_purchase(game, company)) and purchase.price <= company.cash:
        depot.buy(game, company, purchase)
