"""A company must have a train and cannot pay for it."""

from . import bank, depot, endings, investors, shares
from .constants.companies import PRESIDENTS_SHARES
from .depot import Purchase
from .game import Game
from .state import Company, Investor


def forced_purchase(game: Game, company: Company) -> Purchase | None:
    """The train that it must buy, unless the rules let it off for want of money."""
    purchase, president = depot.compulsory(game, company), game.president(company)
    if purchase is None or purchase.price <= company.cash:
        return purchase
    if president is None or game.title.emergency_buy == "none":
        return None
    is_let_off = game.title.emergency_buy == "cash" and purchase.price > company.cash + president.cash
    return None if is_let_off else purchase


def sales(game: Game, president: Investor, company: Company, price: int) -> list[tuple[Company, int]]:
    """The most that they may sell of each company: no more than they need, and not this presidency."""
    short, found = price - company.cash - president.cash, []
    for other in sorted(game.ledger.companies.values(), key=lambda other: other is company):
        most = shares.most_to_sell(game, president, other)
        if other is company:
            kept = max(PRESIDENTS_SHARES, shares.largest_other(game, president, company))
            most = min(most, president.shares[company.id] - kept)
        if most > 0 and short > 0:
            found.append((other, min(most, -(-short // other.price))))
    return found


def buy(game: Game, company: Company, purchase: Purchase) -> None:
    """The president makes up the price, selling whatever they must."""
    president = game.president(company)
    if president and (owed := purchase.price - company.cash) > 0:
        while possible := sales(game, president, company, purchase.price):
            shares.sell(game, president, *possible[0])
        if president.cash < owed:
            _go_bankrupt(game, president, company)
            return
        bank.transfer(president, company, owed)
        game.log(f"{game.name(president)} pays {game.money(owed)} towards a train for {company.id}.")
    depot.buy(game, company, purchase)


def _go_bankrupt(game: Game, president: Investor, company: Company) -> None:
    game.announce(f"{game.name(president)} cannot pay for a train for {company.id}, and is bankrupt.")
    president.bankrupt = True
    investors.liquidate(game, president)
    endings.trigger(game, "bankruptcy")
    investors.end_if_none_is_left(game)
