"""What is for sale, and at what price."""

from wage.extension import Block, Circle, Label, Paragraph, Picture, Play, Player, Polygon, Row, Shape, Table

from .. import endings
from ..game import Game
from ..state import Company, Investor
from .cells import NONE, company_row, holding, percent
from .tiles import INK, PAPER

_PRICES_A_ROW, _CELL = 5, 20
_KEY = (
    "New shares have never been sold. Those in the pool were sold back to the bank. ★ marks a president.",
    "A company floats, and starts running, once enough of it is sold. The Companies page says how much.",
    "A price moves up after a dividend, and down without one or when shares are sold.",
)


def page(play: Play, viewer: Player | None) -> list[Block]:
    game = Game(play)
    companies, me = game.ledger.companies.values(), game.ledger.investors.get(viewer.id if viewer else "")
    rows = [_quotation(game, company, me) for company in companies]
    blocks: list[Block] = [Paragraph(endings.warning(game, cause), True) for cause in game.ledger.endings]
    if game.ledger.packet:
        blocks += [Paragraph("These are sold before any share."), _packet(game)]
    blocks += [Table(["Company", "Price", "New", "Pool", *(["Yours"] if me else [])], rows), _prices(game)]
    return [*blocks, *map(Paragraph, _KEY)]


def _quotation(game: Game, company: Company, me: Investor | None) -> Row:
    price, mine = game.money(company.price) if company.par else NONE, [holding(company, me)] if me else []
    return company_row(game, company, price, percent(company.ipo), percent(company.pool), *mine)


def _packet(game: Game) -> Table:
    privates = ((game.title.packet[id], price) for id, price in game.ledger.packet.items())
    rows = [Row([one.name, game.money(price), game.money(one.income)]) for one, price in privates]
    return Table(["Private company", "Price", "Income"], rows)


def _prices(game: Game) -> Picture:
    """The market's one row of prices, wrapped like lines of text."""
    shapes, companies = list[Shape](), game.ledger.companies.values()
    for index, price in enumerate(game.title.market):
        x, y = index % _PRICES_A_ROW * _CELL, -(index // _PRICES_A_ROW) * 14
        corners = [(x, y), (x + _CELL, y), (x + _CELL, y - 14), (x, y - 14)]
        shapes.append(Polygon(corners, PAPER, "#a8a29e", 0.3))
        shapes.append(Label((x + _CELL / 2, y - 3.4), game.money(price), 4.2, INK))
        here = sorted((one for one in companies if one.price == price), key=lambda one: one.arrived)
        for place, company in enumerate(here):
            spot = (x + _CELL / 2 + (place - (len(here) - 1) / 2) * min(6.4, 17 / len(here)), y - 9.7)
            shapes.append(Circle(spot, 3, game.title.charters[company.id].color, PAPER, 0.3))
            shapes.append(Label(spot, company.id[0], 4, PAPER, True))
    prices = ", ".join(f"{one.id} at {game.money(one.price)}" for one in companies if one.par)
    return Picture(shapes, f"The market: {prices or 'no company is started'}.")
