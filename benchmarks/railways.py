"""How long Park Railways lasts, and how long its work takes. The method is in benchmarks/README.md."""

import sys
import time
from collections import Counter
from collections.abc import Callable
from statistics import mean, median, quantiles

from wage import Game
from wage.engine import inputs
from wage.engine.state.notices import Log
from wage.ruleset import parse_ruleset

GAME = sys.argv[1] if len(sys.argv) > 1 else "park_railways"
RULESET = parse_ruleset(f"{{extends: {GAME}, minPlayers: 0}}")
SEEDS = range(20)
WALKING_MPS = 1.3
# What a person is taken to spend on each decision, and what a bot has spent of that already.
THINKING_SECONDS, BOTS_SECONDS = 20, 2

# Loading the ruleset has made its package importable.
from park_railways import network, routes, tokens  # noqa: E402
from park_railways.game import Game as Railways  # noqa: E402


def played(players: int, seed: int) -> tuple[Game, int]:
    """A finished game of bots at a walking pace, and how many decisions they took."""
    game, decisions = Game(RULESET, seed, {"roundSeconds": 14_400}), 0
    for given in (
        inputs.Place(),
        inputs.AddBots("baron", players),
        inputs.Tune("speedMps", WALKING_MPS, class_id="baron"),
        inputs.Start(),
    ):
        if refusal := game.apply(given):
            raise refusal
    while game.running:
        game.tick()
        decisions += sum(
            isinstance(one, Log) and one.text.startswith("Baron") and not one.by_rule for one in game.drain()
        )
    return game, decisions


def milliseconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return (time.process_time() - began) * 1000


def main() -> None:
    searches, work, views = [], [], []
    for players in (3, 4, 5):
        minutes, counts, rounds, reasons = [], [], [], Counter[str]()
        for seed in SEEDS:
            game, decisions = played(players, seed)
            railways = Railways(game.play)
            minutes.append((game.world.tick + decisions * (THINKING_SECONDS - BOTS_SECONDS)) / 60)
            counts.append(decisions)
            rounds.append(railways.ledger.operating_rounds)
            reasons[f"{game.world.result.reason}, in phase {railways.phase.name}"] += 1
            game.displays("bot-baron-1", translatable=True)
            views.append(milliseconds(lambda game=game: game.displays("bot-baron-1", translatable=True)))
            for company in railways.ledger.companies.values():
                network.network_of.cache_clear()
                trains = [railways.title.roster[name] for name in company.trains]
                search = routes.Search(tokens.company_network(railways, company), trains)
                searches.append(milliseconds(search.best))
                work.append(max(search.work.values()))
        low, *_, high = quantiles(minutes, n=10)
        print(
            f"{players} players: {median(minutes):.0f} minutes ({low:.0f} to {high:.0f} in 8 games of 10), "
            f"{mean(counts):.0f} decisions, {mean(rounds):.1f} operating rounds; {dict(reasons)}"
        )
    print(f"Best routes on the last board: median {median(searches):.2f} ms, most {max(searches):.2f} ms")
    print(f"Most work in a stage of that search: {max(work)} of {routes.MAX_WORK}")
    print(f"One viewer's layer and panels on the last board: median {median(views):.2f} ms")


if __name__ == "__main__":
    main()
