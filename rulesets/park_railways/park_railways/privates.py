"""The packet of private companies, which is sold before any share."""

from wage.extension import Binding, Play

from . import bank
from .constants.trains import CLOSE_PRIVATES
from .game import Game, changing, extension
from .state import Investor


def buy(game: Game, investor: Investor, private: str) -> None:
    price = game.ledger.packet.pop(private)
    bank.pay_in(game, investor, price)
    investor.privates.append(private)
    game.log(f"{game.name(investor)} buys {game.title.packet[private].name} for {game.money(price)}.")


def mark_down(game: Game) -> None:
    """Lower the price of each unsold private company, after everyone has passed."""
    markdown = game.title.markdown
    game.ledger.packet = {id: max(0, price - markdown) for id, price in game.ledger.packet.items()}
    game.log(f"Everyone passed, so each private company is {game.money(markdown)} cheaper.")


def pay_income(game: Game) -> None:
    for investor in game.ledger.investors.values():
        if income := sum(game.title.packet[id].income for id in investor.privates):
            bank.pay_out(game, investor, income)


@extension.on(CLOSE_PRIVATES)
def close(play: Play, _: Binding) -> None:
    with changing(play) as game:
        game.ledger.packet.clear()
        for investor in game.ledger.investors.values():
            investor.privates.clear()
        game.announce("The private companies close.")
