"""Moving money. It only ever goes from one purse to another, so the total never changes."""

from . import endings
from .game import Game
from .state import Purse


def transfer(payer: Purse, payee: Purse, amount: int) -> None:
    payer.cash -= amount
    payee.cash += amount


def pay_in(game: Game, payer: Purse, amount: int) -> None:
    transfer(payer, game.ledger.bank, amount)


def pay_out(game: Game, payee: Purse, amount: int) -> None:
    """Pay from the bank. A broken bank goes on paying, and its cash goes negative."""
    transfer(game.ledger.bank, payee, amount)
    if game.ledger.bank.cash <= 0:
        endings.trigger(game, "bank")
