"""The best that a company's trains can earn.

Two pieces of track in a hex overlap only where they meet an edge. So a route is the set of hex borders that
it crosses, held as the bits of an integer, and two routes share track exactly when those intersect.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .constants.trains import Train
from .network import CompanyNetwork
from .state import Run

# For each of tracing track, listing routes and combining them. Past it, the best found so far is run.
MAX_WORK = 10_000


class Leg(NamedTuple):
    """The track from one stop to the next."""

    end: str
    borders: int
    hexes: tuple[str, ...]
    """The hexes that it passes through, without the starting one."""


class Route(NamedTuple):
    value: int
    borders: int
    towns: int
    stops: tuple[str, ...]
    hexes: tuple[str, ...]

    def reversed(self) -> "Route":
        return Route(self.value, self.borders, self.towns, self.stops[::-1], self.hexes[::-1])


class Search:
    def __init__(self, company_network: CompanyNetwork, trains: Sequence[Train]) -> None:
        self._network, self._stations = company_network.network, company_network.stations()
        self._termini = company_network.termini()
        self._trains = sorted(trains, key=lambda one: (-one.multiplier, -one.distance.stops, one.name))
        self._distances = list(dict.fromkeys(train.distance for train in self._trains))
        self._bits: dict[tuple[str, int], int] = {}
        self._legs: dict[str, list[Leg]] = {}
        self.work = {"tracing": 0, "listing": 0, "combining": 0}

    def best(self) -> list[Run]:
        routes = sorted(self._routes(), key=lambda route: (-route.value, route.borders.bit_count()))
        choices = [
            [route for route in routes if train.distance.covers(len(route.stops), route.towns)]
            for train in self._trains
        ]
        _, chosen = self._combine(choices, 0, 0, 0)
        return [
            Run(train.name, route.value * train.multiplier, route.stops, route.hexes)
            for train, route in chosen
        ]

    def _may_do(self, stage: str, work: int = 1) -> bool:
        self.work[stage] += work
        return self.work[stage] <= MAX_WORK

    def _legs_from(self, stop: str) -> list[Leg]:
        if stop not in self._legs:
            network, legs = self._network, self._legs.setdefault(stop, [])
            ahead = [(Leg(stop, 0, ()), edge) for edge in network.faces[stop].spokes]
            for so_far, edge in ahead:
                hex, entry = network.across(so_far.end, edge)
                border = self._bits.setdefault(min((so_far.end, edge), (hex, entry)), 1 << len(self._bits))
                if not so_far.borders & border:
                    leg, face = Leg(hex, so_far.borders | border, (*so_far.hexes, hex)), network.faces[hex]
                    if entry in face.spokes:
                        legs.append(leg)
                    elif self._may_do("tracing", 1 + len(face.onward[entry])):
                        ahead += [(leg, way) for way in face.onward[entry]]
        return self._legs[stop]

    def _routes(self) -> Iterator[Route]:
        """Yield each route once: from its first station, one arm, then perhaps another on a later leg."""
        for index, station in enumerate(self._stations):
            earlier, legs = self._stations[:index], self._legs_from(station)
            start = Route(self._network.faces[station].tile.revenue, 0, 0, (station,), (station,))
            for number, first in enumerate(legs):
                for arm in self._longer(start, [first], earlier):
                    yield arm
                    turned = arm.reversed()
                    yield from self._longer(turned, legs[number + 1 :], earlier)

    def _longer(self, route: Route, legs: Sequence[Leg], barred: Sequence[str]) -> Iterator[Route]:
        for end, borders, hexes in legs if self._may_do("listing", len(legs)) else ():
            if route.borders & borders or end in route.stops or end in barred:
                continue
            tile, stops = self._network.faces[end].tile, (*route.stops, end)
            towns = route.towns + (tile.stop == "town")
            if any(distance.covers(len(stops), towns) for distance in self._distances):
                longer = Route(
                    route.value + tile.revenue, route.borders | borders, towns, stops, route.hexes + hexes
                )
                yield longer
                if end not in self._termini:
                    yield from self._longer(longer, self._legs_from(end), barred)

    def _combine(
        self, choices: Sequence[Sequence[Route]], first: int, taken: int, to_beat: int
    ) -> tuple[int, list[tuple[Train, Route]]]:
        """Branch and bound over the trains from `first` on. The revenue is 0 if it cannot beat `to_beat`."""
        best: tuple[int, list[tuple[Train, Route]]] = (0, [])
        if first == len(choices):
            return best
        free = [[route for route in routes if not route.borders & taken] for routes in choices[first:]]
        # Checking a route is far less work than building one.
        self._may_do("combining", 1 + sum(map(len, choices[first:])) // 20)
        train, rest = self._trains[first], zip(self._trains[first + 1 :], free[1:], strict=True)
        ceiling = sum(routes[0].value * other.multiplier for other, routes in rest if routes)
        narrowed = [*choices[:first], *free]
        for route in (*free[0], None):
            earned, target = route.value * train.multiplier if route else 0, max(to_beat, best[0])
            if earned + ceiling <= target:
                break
            more, others = self._combine(narrowed, first + 1, route.borders if route else 0, target - earned)
            if earned + more > target:
                best = earned + more, [(train, route), *others] if route else others
            if not self._may_do("combining"):
                break
        return best


def best_runs(company_network: CompanyNetwork, trains: Sequence[Train]) -> list[Run]:
    return Search(company_network, trains).best()
