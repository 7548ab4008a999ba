"""How bots decide on dividends and trains."""

from .. import depot
from ..depot import Purchase
from ..game import Game
from ..state import Company


def should_withhold(game: Game, company: Company) -> bool:
    """Withhold only if the company has no permanent train, and this revenue lets it afford one on sale."""
    roster, price = game.title.roster, min((one.price for one in depot.on_sale(game)), default=0)
    is_safe = any(not (roster[name].rusts_on or roster[name].obsolete_on) for name in company.trains)
    return not is_safe and not game.ledger.endings and company.cash < price <= company.cash + company.revenue


def best_purchase(game: Game, company: Company) -> Purchase | None:
    """The best affordable train. A bot owns at most two of a kind, and buys none in the last round."""
    ledger = game.ledger
    if ledger.endings and ledger.place_in_set == ledger.set_length:
        return None
    wanted = [one for one in depot.affordable(game, company) if company.trains.count(one.train.name) < 2]
    return max(wanted, key=lambda one: one.train.distance.stops * one.train.multiplier, default=None)
