"""Station tokens."""

from . import bank
from .game import Game
from .network import CompanyNetwork, reach
from .state import Company


def company_network(game: Game, company: Company) -> CompanyNetwork:
    placed = tuple((hex, tuple(owners)) for hex, owners in game.ledger.tokens.items())
    return CompanyNetwork(game.network, placed, company.id)


def is_home(game: Game, company: Company) -> bool:
    """Whether its home token is down."""
    return company.tokens_left < len(game.title.charters[company.id].tokens)


def reservations(game: Game, hex: str) -> list[str]:
    """The companies for whose home tokens a slot is being kept."""
    homes = (charter.id for charter in game.title.companies if charter.home == hex)
    return [id for id in homes if not is_home(game, game.ledger.companies[id])]


def next_price(game: Game, company: Company) -> int:
    return game.title.charters[company.id].tokens[-company.tokens_left]


def problem(game: Game, company: Company, hex: str) -> str | None:
    """Why the company cannot have a token in this hex, ignoring reach; or None if it can."""
    owners, home = game.ledger.tokens.get(hex, []), game.title.charters[company.id].home
    kept = [id for id in reservations(game, hex) if id != company.id]
    if not company.tokens_left:
        return f"{company.id} has no token left."
    if not is_home(game, company) and hex != home:
        return f"The first token of {company.id} goes in its home, {home}."
    if company.id in owners:
        return f"{company.id} already has a token in {hex}."
    if len(owners) + len(kept) >= game.network.faces[hex].tile.slots:
        return f"{hex} has no free slot."
    if company.cash < (price := next_price(game, company)):
        return f"The token costs {game.money(price)}, and {company.id} has {game.money(company.cash)}."
    return None


def sites(game: Game, company: Company) -> list[str]:
    return [
        hex for hex in sorted(reach(company_network(game, company)).stops) if not problem(game, company, hex)
    ]


def place(game: Game, company: Company, hex: str) -> None:
    bank.pay_in(game, company, next_price(game, company))
    company.tokens_left -= 1
    game.ledger.tokens.setdefault(hex, []).append(company.id)
    game.log(f"{company.id} places a token in {game.board.title(hex)}.")


def place_home(game: Game, company: Company) -> None:
    if not is_home(game, company):
        place(game, company, game.title.charters[company.id].home)
