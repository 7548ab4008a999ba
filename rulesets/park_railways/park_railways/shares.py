"""Buying and selling shares, floating, and who is president."""

from typing import Literal

from . import bank, market, tokens
from .constants.companies import PRESIDENTS_SHARES, SHARES
from .constants.fields import for_players
from .game import Game
from .state import Company, Investor

Source = Literal["ipo", "pool"]


def certificate_limit(game: Game) -> int:
    return for_players(game.title.cert_limit, game.ledger.seats)


def certificates(game: Game, investor: Investor) -> int:
    presidencies = sum(company.president == investor.id for company in game.ledger.companies.values())
    return sum(investor.shares.values()) - presidencies * (PRESIDENTS_SHARES - 1) + len(investor.privates)


def has_room(game: Game, investor: Investor) -> bool:
    return certificates(game, investor) < certificate_limit(game)


def price_of(game: Game, company: Company, source: Source) -> int:
    return company.par if source == "ipo" and game.title.capitalisation == "full" else company.price


def may_buy(game: Game, investor: Investor, company: Company, source: Source) -> bool:
    return (
        company.par > 0
        and (company.ipo if source == "ipo" else company.pool) > 0
        and company.id not in investor.sold
        and investor.shares[company.id] * 100 < game.title.holding_limit * SHARES
        and investor.cash >= price_of(game, company, source)
        and has_room(game, investor)
    )


def start(game: Game, investor: Investor, company: Company, par: int) -> None:
    company.par, company.president = par, investor.id
    market.set_price(game, company, par)
    game.log(f"{game.name(investor)} starts {company.id} at {game.money(par)} a share.")
    _issue(game, investor, company, PRESIDENTS_SHARES)


def buy(game: Game, investor: Investor, company: Company, source: Source) -> None:
    game.log(
        f"{game.name(investor)} buys 10% of {company.id} for {game.money(price_of(game, company, source))}."
    )
    if source == "ipo":
        _issue(game, investor, company, 1)
    else:
        bank.pay_in(game, investor, company.price)
        company.pool -= 1
        investor.shares[company.id] += 1
    elect(game, company)


def most_to_sell(game: Game, investor: Investor, company: Company) -> int:
    """The president's certificate never goes to the pool, so its holder needs someone to hand it to."""
    held = investor.shares[company.id]
    if company.president == investor.id and largest_other(game, investor, company) < PRESIDENTS_SHARES:
        held -= PRESIDENTS_SHARES
    return max(0, min(held, game.title.pool_limit * SHARES // 100 - company.pool))


def largest_other(game: Game, investor: Investor, company: Company) -> int:
    others = (other for other in game.ledger.investors.values() if other is not investor)
    return max((other.shares[company.id] for other in others), default=0)


def sell(game: Game, investor: Investor, company: Company, count: int) -> None:
    proceeds = company.price * count
    game.log(f"{game.name(investor)} sells {count}0% of {company.id} for {game.money(proceeds)}.")
    investor.shares[company.id] -= count
    company.pool += count
    bank.pay_out(game, investor, proceeds)
    market.move(game, company, -{"each_share": count, "each_block": 1, "none": 0}[game.title.sell_movement])
    elect(game, company)


def elect(game: Game, company: Company) -> None:
    """Choose the president.

    It changes only if someone has more shares; a tie goes to the next in seat order.
    """
    table = list(game.ledger.investors.values())
    seat = next((seat for seat, one in enumerate(table) if one.id == company.president), 0)
    largest = max(table[seat:] + table[:seat], key=lambda one: one.shares[company.id], default=None)
    if largest is None or largest.shares[company.id] < PRESIDENTS_SHARES:
        company.president = None
    elif largest.id != company.president:
        company.president = largest.id
        game.announce(f"{game.name(largest)} is now president of {company.id}.")


def to_float(game: Game, company: Company) -> int:
    """How many more shares must be sold."""
    return max(0, game.title.charters[company.id].float_percent * SHARES // 100 - (SHARES - company.ipo))


def _issue(game: Game, investor: Investor, company: Company, count: int) -> None:
    is_full = game.title.capitalisation == "full"
    bank.transfer(investor, game.ledger.bank if is_full else company, price_of(game, company, "ipo") * count)
    company.ipo -= count
    investor.shares[company.id] += count
    if not company.floated and not to_float(game, company):
        company.floated = True
        if is_full:
            bank.pay_out(game, company, company.par * SHARES)
        game.announce(f"{company.id} floats with {game.money(company.cash)}, and starts running.")
        if game.title.home_token_timing == "float":
            tokens.place_home(game, company)
