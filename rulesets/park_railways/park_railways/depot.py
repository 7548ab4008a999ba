"""Buying trains."""

from typing import NamedTuple

from . import bank, phases, tokens
from .constants.trains import Train
from .game import Game
from .network import reach
from .state import Company


class Purchase(NamedTuple):
    card: Train
    train: Train
    """The card itself, or one of its variants."""
    price: int
    trade_in: str | None = None


def on_sale(game: Game) -> list[Purchase]:
    """The next train in order, and any that the phase has made available."""
    begun = [phase.name for phase in game.title.phases[: game.ledger.phase + 1]]
    left = [card for card in game.title.trains if game.ledger.depot[card.name]]
    cards = [card for card in left if card is left[0] or card.available_on in begun]
    return [Purchase(card, train, train.price) for card in cards for train in card.sides()]


def affordable(game: Game, company: Company) -> list[Purchase]:
    new = on_sale(game)
    exchanges = [
        Purchase(card, train, max(0, price - discount), old)
        for card, train, price, _ in new
        for old, discount in card.discount.items()
        if old in company.trains
    ]
    has_room = len(company.trains) < phases.train_limit(game, company)
    return [one for one in (new if has_room else []) + exchanges if one.price <= company.cash]


def compulsory(game: Game, company: Company) -> Purchase | None:
    """The cheapest train, if the company must own one and does not."""
    rule = game.title.must_buy_train
    if company.trains or rule == "never" or (rule == "route" and not _has_route(game, company)):
        return None
    return min(on_sale(game), key=lambda purchase: purchase.price, default=None)


def buy(game: Game, company: Company, purchase: Purchase) -> None:
    card, train, price, trade_in = purchase
    bank.pay_in(game, company, price)
    if trade_in:
        company.trains.remove(trade_in)
    company.trains.append(train.name)
    game.ledger.depot[card.name] -= 1
    game.log(f"{company.id} buys a {train.name}-train for {game.money(price)}.")
    if game.ledger.depot[card.name] == card.num - 1:
        phases.first_sold(game, card)


def _has_route(game: Game, company: Company) -> bool:
    """Two stations are no route unless track joins one of them to another stop."""
    whole = tokens.company_network(game, company)
    alone = (whole._replace(tokens=((hex, (company.id,)),)) for hex in whole.stations())
    return any(len(reach(company_network).stops) > 1 for company_network in alone)
