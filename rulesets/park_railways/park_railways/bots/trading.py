"""What to buy and sell."""

from collections.abc import Sequence

from wage.extension import Move

from .. import shares
from ..constants.companies import SHARES
from ..game import Game
from ..state import Company, Investor


def best_trade(game: Game, investor: Investor, moves: Sequence[Move]) -> Move | None:
    """The move with the best positive rating, after adding a little randomness."""
    rated = [(rating, move) for move in moves if (rating := _rating(game, investor, move)) > 0]
    jitter = game.play.dice.peek
    return max(rated, key=lambda one: one[0] + jitter(one[1].verb, one[1].params), default=(0, None))[1]


def _rating(game: Game, investor: Investor, move: Move) -> float:
    companies = game.ledger.companies
    if move.verb == "buy_private":
        return 1
    if move.verb == "par":
        return _rating_of_par(game, investor, companies[move.params["company"]], move.params["price"])
    id, detail = move.params["share" if move.verb == "buy" else "shares"].split()
    company = companies[id]
    if move.verb == "sell":
        is_failing = company.operated and not company.trains and company.president != investor.id
        return int(detail) if is_failing else 0
    if not company.floated:
        return 6 if company.president == investor.id else 2
    return 1 + company.revenue / company.price / 2 if company.trains or not company.operated else 0


def _rating_of_par(game: Game, investor: Investor, company: Company, par: int) -> float:
    """Rate starting a company.

    It is best with the cash to float it alone, but someone has to start the first.
    """
    started = [other for other in game.ledger.companies.values() if other.par]
    if game.ledger.endings or any(one.president == investor.id and not one.floated for one in started):
        return 0
    if investor.cash >= par * shares.to_float(game, company):
        return 4 + par / max(game.title.pars)
    is_needed = all(other.floated for other in started) and investor.cash >= par * SHARES * 0.3
    return 2.5 - par / max(game.title.pars) if is_needed else 0
