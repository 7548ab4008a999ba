"""Where to lay track and place tokens."""

from collections.abc import Sequence
from functools import lru_cache

from .. import depot, tokens
from ..game import Game
from ..network import CompanyNetwork, reach
from ..state import Company
from ..track import Lay

# A made-up board can allow thousands of lays, and a bot must not hold up the tick.
_MAX_LAYS_RATED = 150


def best_lay(game: Game, company: Company, lays: Sequence[Lay]) -> Lay | None:
    spare = _spare_cash(game, company)
    return _best_of(tokens.company_network(game, company), tuple(lay for lay in lays if lay.cost <= spare))


def best_site(game: Game, company: Company, sites: Sequence[str]) -> str | None:
    if not sites or tokens.next_price(game, company) > _spare_cash(game, company):
        return None
    return max(sites, key=lambda hex: game.network.faces[hex].tile.revenue)


def _spare_cash(game: Game, company: Company) -> int:
    """A company with no train saves for one."""
    saving = 0 if company.trains else min((one.price for one in depot.on_sale(game)), default=0)
    return max(0, company.cash - saving)


@lru_cache(maxsize=64)
def _best_of(company_network: CompanyNetwork, lays: tuple[Lay, ...]) -> Lay | None:
    now = _network_value(company_network)

    def gain(lay: Lay) -> float:
        after = company_network._replace(network=company_network.network.with_tile(lay.hex, lay.face))
        return _network_value(after) - now - lay.cost / 10

    best = max(lays[:_MAX_LAYS_RATED], key=gain, default=None)
    return best if best and gain(best) > 0 else None


def _network_value(company_network: CompanyNetwork) -> float:
    """A heuristic value of a company's network.

    It is the revenue of the stops that it reaches, with its own stations counted twice, plus a little for
    each line that leads towards more.
    """
    faces, reached = company_network.network.faces, reach(company_network)
    stops = sum(faces[hex].tile.revenue for hex in (*reached.stops, *company_network.stations()))
    ahead = {hex for hex, _ in reached.entries} - reached.stops
    return stops + sum({"city": 8, "town": 4}.get(faces[hex].tile.stop or "", 1) for hex in ahead)
