"""What each company has, and last did."""

from wage.extension import Block, Paragraph, Play, Player, Table

from .. import market, phases, shares
from ..game import Game
from ..state import Company
from .cells import NONE, company_row


def page(play: Play, viewer: Player | None) -> list[Block]:
    game = Game(play)
    waiting = [company for company in game.ledger.companies.values() if not company.floated]
    running = market.operating_order(game)
    rows = [
        company_row(game, one, game.money(one.cash), _trains(one), game.money(one.revenue)) for one in running
    ]
    blocks: list[Block] = [Table(["Company", "Cash", "Trains", "Earned"], rows)] if rows else []
    for company in (*running, *waiting):
        charter = game.title.charters[company.id]
        blocks += [Paragraph(charter.title, True), Paragraph(_summary(game, company))]
    return blocks


def _trains(company: Company) -> str:
    names = [
        *(f"{name}-train" for name in company.trains),
        *(f"last run of {name}" for name in company.obsolete),
    ]
    return ", ".join(names) or NONE


def _summary(game: Game, company: Company) -> str:
    charter, president = game.title.charters[company.id], game.ledger.investors.get(company.president or "")
    home = f"Its home is {game.board.title(charter.home)}."
    if not company.par:
        return f"Not started. {home}"
    head = f"{game.name(president)} is president." if president else "It has no president."
    if not company.floated:
        return f"{head} It floats when {shares.to_float(game, company)}0% more is sold. {home}"
    prices = ", ".join(map(game.money, charter.tokens[len(charter.tokens) - company.tokens_left :]))
    runs = [
        f"Its {run.train}-train ran {', '.join(run.stops)} for {game.money(run.revenue)}."
        for run in company.runs
    ]
    limit = f"It may own {phases.train_limit(game, company)} trains."
    return " ".join(
        [head, f"Its next tokens cost {prices}." if prices else "It has no token left.", limit, *runs]
    )
