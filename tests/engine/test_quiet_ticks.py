from pathlib import Path
from random import Random

import pytest

from wage import Game, inputs, load_ruleset
from wage.engine import quiet_ticks
from wage.ruleset import Library, Ruleset

CLOCKS = load_ruleset(Path(__file__).with_name("clocks.yaml"))
BUNDLED = [id for id, ruleset in Library([]).playable().items() if not ruleset.spec.extensions]


@pytest.fixture(autouse=True)
def eager_trials(monkeypatch):
    monkeypatch.setattr(quiet_ticks, "_MAX_WAIT", 4)


class EveryTickPlayed(Game):
    def quiet_ticks(self):
        return 0


def random_formula(luck, depth):
    if depth == 0:
        return luck.choice(["game.elapsedMs", "game.elapsedMs", "game.remainingMs", "same.run.elapsedMs"])
    inner = random_formula(luck, depth - 1)
    other = luck.choice(
        ["same.state.at", "7", "-3", "0", "0.37", "1min", "-170s", "333333", "game.elapsedMs"]
    )
    operator = luck.choice("+-*/%")
    return luck.choice(
        [
            f"({inner} {operator} {other})",
            f"({inner} {operator} {other})",
            f"({other} {operator} {inner})",
            f"{luck.choice(['min', 'max'])}({inner}, {other})",
            f"{luck.choice(['floor', 'ceil', 'round', 'abs'])}({inner} / 1min - 5)",
            f"if({inner} > 4min, {other}, {inner})",
        ]
    )


def random_rule(luck, number):
    """It notes when its test changes, so a change that is noticed late leaves other state."""
    test = (
        f"{random_formula(luck, luck.randint(0, 3))} {luck.choice(['<', '>=', '==', '!='])} "
        f"{luck.choice([0, 2, 50_000, 120_000, 700_000.5])}"
    )
    return {
        "id": f"random{number}",
        "if": f"({test}) != same.state.was{number}",
        "do": [f"same.state.was{number} = {test}", f"same.state.sum{number} += game.elapsedMs"],
    }


def play_both_ways(ruleset, luck, seconds, people=3):
    """Returns the share of the ticks that were passed over."""
    games = Game(ruleset, 1), EveryTickPlayed(ruleset, 1)
    ids, verbs = [f"p{n}" for n in range(people)], [one.verb for one in ruleset.spec.interactions]
    spots, now_ms, passed = [(0.0, 0.0), (25.0, 0.0)], 0, 0

    def apply(given):
        fast, slow = (game.apply(given, now_ms) for game in games)
        assert (fast and fast.code) == (slow and slow.code)

    for given in games[0].placing(51.5, 0.0):
        apply(given)
    spots += [zone.region.interior_point for zone in games[0].play.layout.zones.values()]
    for id in ids:
        apply(inputs.Join(id, id))
        apply(inputs.Move(id, *luck.choice(spots)))
    apply(inputs.Start())
    while games[0].running and games[0].world.tick < seconds:
        left = luck.choice([1, 3, 40, 200])
        while left and games[0].running:
            count = min(games[0].quiet_ticks(), left)
            if count:
                games[0].pass_quiet_ticks(count, now_ms + count * 1000)
                for _ in range(count):
                    games[1].tick(now_ms := now_ms + 1000)
            else:
                now_ms += luck.choice([1000, 1000, 1400])
                apply(inputs.Tick())
            left, passed = left - (count or 1), passed + count
            assert games[0].save() == games[1].save()
            assert games[0].drain() == games[1].drain()
        id, (x, y) = luck.choice(ids), luck.choice(spots)
        apply(
            luck.choice(
                [
                    inputs.Act(id, luck.choice([*verbs, "confirm"])),
                    inputs.Act(id, luck.choice([*verbs, "confirm"])),
                    inputs.Fix(id, x + luck.uniform(0, 9), y, 8.0),
                    inputs.Move(id, x, y),
                    inputs.Presence(id, stale=luck.random() < 0.5),
                ]
            )
        )
    return passed / games[0].world.tick


def test_passing_over_quiet_ticks_changes_nothing():
    shares = []
    for seed in range(12):
        luck = Random(seed)
        rules = [*CLOCKS.document["rules"][: luck.choice([1, 99])], *(random_rule(luck, n) for n in range(2))]
        shares.append(play_both_ways(Ruleset.from_document(CLOCKS.document | {"rules": rules}), luck, 500))
    assert sum(share > 0.7 for share in shares) >= 4


def test_most_ticks_are_passed_over_whatever_the_deadlines():
    assert play_both_ways(CLOCKS, Random(1), 1500) > 0.6


def test_a_crowd_that_stands_still_is_quiet():
    rules = [{"id": "meet", "when": {"kind": "proximity", "meters": 30}, "do": "game.state.met += 1"}]
    assert play_both_ways(Ruleset.from_document(CLOCKS.document | {"rules": rules}), Random(2), 300, 70) > 0.5


@pytest.mark.parametrize("game", BUNDLED)
def test_passing_over_quiet_ticks_changes_no_bundled_game(game):
    play_both_ways(load_ruleset(game), Random(game), 150, people=4)


def test_a_test_with_chance_in_it_is_made_on_every_tick():
    rules = [{"id": "luck", "if": "random(1, 500) == 1", "do": "game.state.hits += 1"}]
    assert play_both_ways(Ruleset.from_document(CLOCKS.document | {"rules": rules}), Random(3), 200) < 0.5
