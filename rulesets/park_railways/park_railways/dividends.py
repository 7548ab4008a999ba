"""Running trains, and what becomes of the revenue."""

from . import bank, market, tokens
from .constants.companies import SHARES
from .game import Game
from .routes import best_runs
from .state import Company


def run_trains(game: Game, company: Company) -> None:
    trains = [game.title.roster[name] for name in (*company.trains, *company.obsolete)]
    company.runs, company.obsolete = best_runs(tokens.company_network(game, company), trains), []
    game.ledger.last_to_run = company.id
    for run in company.runs:
        game.log(
            f"{company.id} runs a {run.train}-train for {game.money(run.revenue)}: {', '.join(run.stops)}."
        )


def pay(game: Game, company: Company) -> None:
    """Pay a dividend.

    The company earns on the pool's shares under full capitalisation, and otherwise on its unsold shares.
    """
    each = company.revenue // SHARES
    game.announce(f"{company.id} pays {game.money(each)} a share.")
    for investor in game.ledger.investors.values():
        bank.pay_out(game, investor, each * investor.shares[company.id])
    bank.pay_out(game, company, each * (company.pool if game.title.capitalisation == "full" else company.ipo))
    market.move(game, company, +1)
    company.operated = game.ledger.operating_rounds


def withhold(game: Game, company: Company) -> None:
    if company.revenue:
        game.announce(f"{company.id} withholds {game.money(company.revenue)}.")
    else:
        game.log(f"{company.id} earns nothing.")
    bank.pay_out(game, company, company.revenue)
    market.move(game, company, -1)
    company.operated = game.ledger.operating_rounds
