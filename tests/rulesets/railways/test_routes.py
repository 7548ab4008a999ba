"""The route search, against one that tries everything and shares none of its ideas."""

from itertools import combinations, product
from random import Random

import pytest
from park_railways import routes
from park_railways.board import Board
from park_railways.constants.tiles import Hex, Tile
from park_railways.constants.trains import Train
from park_railways.hexes import beyond
from park_railways.network import CompanyNetwork, Network, reach

SEVEN = ["A2", "A4", "B1", "B3", "B5", "C2", "C4"]
TEN = [*SEVEN, "A6", "B7", "C6"]
SIXTY = [f"{row}{2 * column + 1 + y % 2}" for y, row in enumerate("ABCDEF") for column in range(10)]


def train(stops, towns=0, multiplier=1):
    distance = {"stops": stops, "towns": towns}
    name = f"{stops}+{towns}x{multiplier}"
    return Train(name=name, distance=distance, multiplier=multiplier, price=1, num=1)


def company_network(fields_by_hex, tokens):
    tiles = [Tile(id=hex, color="yellow", **fields) for hex, fields in fields_by_hex.items()]
    board = Board([Hex(id=hex, tile=hex) for hex in fields_by_hex], tiles, 40)
    return CompanyNetwork(Network(board, board.printed), tuple(tokens.items()), "US")


def inward(hex, hexes):
    return [edge for edge in range(6) if beyond(hex, edge) in hexes]


def random_board(chance):
    hexes, fields, tokens = chance.choice([SEVEN, TEN]), {}, {}
    for hex in hexes:
        edges = inward(hex, hexes)
        stop = "city" if hex == "B3" else chance.choice([None, None, "city", "city", "town", "offboard"])
        if stop is None:
            pairs = [list(pair) for pair in combinations(edges, 2)]
            fields[hex] = {"paths": chance.sample(pairs, min(len(pairs), chance.randint(1, 4)))}
            continue
        slots = chance.randint(1, 2) * (stop == "city")
        spokes = [edge for edge in edges if chance.random() < 0.8]
        fields[hex] = {"stop": stop, "slots": slots, "spokes": spokes, "revenue": 10 * chance.randint(1, 6)}
        if owners := ["US"] if hex == "B3" else chance.sample(["US", "A", "B"], chance.randint(0, slots)):
            tokens[hex] = tuple(owners)
    return company_network(fields, tokens)


def every_route(view):
    """Each as its stops, and the hex sides that it touches."""
    tiles, tokens, found = view.network.board.tiles, dict(view.tokens), set()

    def leave(hex, edge, stops, sides):
        other, entry = beyond(hex, edge), (edge + 3) % 6
        if (hex, edge) in sides:
            return
        sides, tile = sides | {(hex, edge), (other, entry)}, tiles[other]
        for path in tile.paths:
            if entry in path:
                leave(other, path[path[0] == entry], stops, sides)
        if entry in tile.spokes and other not in stops:
            found.add((frozenset([*stops, other]), sides))
            owners = tokens.get(other, ())
            if tile.stop == "town" or "US" in owners or len(owners) < tile.slots:
                for spoke in tile.spokes:
                    leave(other, spoke, [*stops, other], sides)

    for hex, tile in tiles.items():
        for spoke in tile.spokes:
            leave(hex, spoke, [hex], frozenset())
    return [(stops, sides) for stops, sides in found if any("US" in tokens.get(hex, ()) for hex in stops)]


def brute_force(view, trains):
    tiles, all_routes = view.network.board.tiles, every_route(view)

    def options(one):
        yield 0, frozenset()
        for stops, sides in all_routes:
            cities = sum(tiles[hex].stop != "town" for hex in stops)
            if cities <= one.distance.stops and len(stops) <= one.distance.stops + one.distance.towns:
                yield one.multiplier * sum(tiles[hex].revenue for hex in stops), sides

    return max(
        sum(revenue for revenue, _ in picks)
        for picks in product(*map(options, trains))
        if all(a.isdisjoint(b) for (_, a), (_, b) in combinations(picks, 2))
    )


@pytest.mark.parametrize("first", range(0, 300, 100))
def test_the_best_routes_earn_what_brute_force_finds(first):
    shared = 0
    for seed in range(first, first + 100):
        chance = Random(seed)
        view = random_board(chance)
        trains = [
            train(chance.randint(2, 5), chance.choice([0, 0, 2]), chance.choice([1, 1, 2]))
            for _ in range(chance.randint(1, 3 if len(every_route(view)) < 40 else 2))
        ]
        runs = routes.best_runs(view, trains)
        assert sum(run.revenue for run in runs) == brute_force(view, trains), f"seed {seed}"
        assert {stop for run in runs for stop in run.stops} <= reach(view).stops
        shared += len(runs) > 1
    assert shared > 30


def test_a_train_does_not_reverse_at_a_junction():
    city = {"stop": "city", "slots": 1, "revenue": 20}
    fork = {"A2": city | {"spokes": [2]}, "B1": city | {"spokes": [1]}, "B5": {}}
    view = company_network(fork | {"B3": {"paths": [[5, 1], [4, 1]]}}, {"A2": ("US",)})
    assert routes.best_runs(view, [train(2)]) == []
    assert reach(view).stops == {"A2"}


@pytest.mark.parametrize("every", [1, 2, 7], ids=["all cities", "half cities", "a maze of junctions"])
def test_the_densest_board_takes_bounded_work_and_still_earns(every):
    fields = {}
    for index, hex in enumerate(SIXTY):
        edges = inward(hex, SIXTY)
        paths = [list(pair) for pair in combinations(edges, 2)][::2][:6]
        city = {"stop": "city", "slots": 3, "revenue": 10 * (index % 9 + 1), "spokes": edges}
        fields[hex] = {"paths": paths} if index % every else city
    search = routes.Search(company_network(fields, {SIXTY[14]: ("US",), SIXTY[42]: ("US",)}), [train(12)] * 6)
    assert search.best()
    assert routes.MAX_WORK < max(search.work.values()) < 5 * routes.MAX_WORK
