"""How fairly the engine judges tags and zones on real phones' GPS. The method is in benchmarks/README.md."""

import argparse
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median

from gps_errors import Excerpt, Trace, recorded, synthetic

from wage import Game, Ruleset, inputs
from wage.geo import XY
from wage.lab.noise import FIX_EVERY_SECONDS, Noise

RADIUS = 20
CHASE_SECONDS, CHASER_SPEED, RUNNER_SPEED = 20, 4.0, 3.5
WALKING_SPEED = 1.4
STANDING_ANGLES = 36

RULESET = Ruleset.from_document(
    {
        "name": "GPS",
        "version": 1,
        "map": {
            "zones": [
                {"id": "z", "shapes": [{"kind": "circle", "center": {"x": 0, "y": 0}, "radius": RADIUS}]}
            ]
        },
        "options": [{"id": "closeCalls", "type": "boolean", "default": True}],
        "interactions": [
            {"verb": "tag", "rangeMeters": 10, "closeCall": {"enabled": {"option": "closeCalls"}}}
        ],
    }
)


@dataclass(frozen=True)
class Setup:
    semantics: int | None
    """None for today's. Semantics 1 is played without close calls."""
    sends_ages: bool
    """Whether a phone gives each fix's age and sends its newest with a press, as the app does."""


SETUPS = {
    "now": Setup(None, sends_ages=True),
    "now, with no ages sent": Setup(None, sends_ages=False),
    "release 0.1.0": Setup(1, sends_ages=False),
}


@dataclass
class Phone:
    id: str
    path: Callable[[float], XY]
    errors: Excerpt
    sent_seconds: float = -math.inf

    def fix(self, seconds: float, setup: Setup) -> inputs.Fix | None:
        taken, (east, north), accuracy = self.errors.latest(seconds)
        if not setup.sends_ages:
            taken = seconds
        elif taken == self.sent_seconds:
            return None
        self.sent_seconds, (x, y) = taken, self.path(taken)
        return inputs.Fix(self.id, x + east, y + north, accuracy, age_ms=round((seconds - taken) * 1000))


def play(phones: list[Phone], seconds: int, setup: Setup, random: Random) -> Iterator[Game]:
    """Yields the game after each tick. The phones report out of step with it, and with each other."""
    game = Game(RULESET, options={"closeCalls": setup.semantics != 1}, semantics=setup.semantics)
    for given in inputs.Place(), *(inputs.Join(phone.id, phone.id) for phone in phones), inputs.Start():
        game.apply(given)
    offsets = sorted(
        ((random.uniform(0, FIX_EVERY_SECONDS), phone) for phone in phones), key=lambda one: one[0]
    )
    for second in range(seconds):
        for offset, phone in offsets:
            at = second + offset % 1
            if second % FIX_EVERY_SECONDS == int(offset) and (fix := phone.fix(at, setup)):
                game.apply(fix, round(at * 1000))
        game.tick((second + 1) * 1000)
        game.drain()
        yield game


def press(traces: list[Trace], gap: float, setup: Setup, random: Random) -> str:
    """What comes of a press at the end of a chase, when the runner is really `gap` metres ahead."""
    one = random.choice(traces)
    other = random.choice([trace for trace in traces if trace.run != one.run])
    chaser = Phone(
        "a", lambda t: (CHASER_SPEED * (t - CHASE_SECONDS), 0), Excerpt.at_random(one, CHASE_SECONDS, random)
    )
    runner = Phone(
        "b",
        lambda t: (gap + RUNNER_SPEED * (t - CHASE_SECONDS), 0),
        Excerpt.at_random(other, CHASE_SECONDS, random),
    )
    *_, game = play([chaser, runner], CHASE_SECONDS, setup, random)
    if setup.sends_ages and (fix := chaser.fix(CHASE_SECONDS, setup)):
        game.apply(fix)
    if game.apply(inputs.Act("a", "tag", "b")):
        return "refused"
    return "asked" if game.view("b")["you"]["claims"] else "counted"


def presence(
    errors: Excerpt, path: Callable[[float], XY], seconds: int, setup: Setup, random: Random
) -> list[bool]:
    """For each second, whether the engine has the player inside the zone."""
    phone = Phone("a", path, errors)
    return ["z" in game.world.players["a"].stays for game in play([phone], seconds, setup, random)]


def exit_delay(traces: list[Trace], setup: Setup, random: Random) -> float | None:
    """For someone who walks out from the centre: how long after crossing the edge they are last inside."""
    errors = Excerpt.at_random(random.choice(traces), 80, random)
    inside = presence(errors, lambda t: (WALKING_SPEED * max(0, t - 10), 0), 80, setup, random)
    last = max((second for second, is_inside in enumerate(inside, start=1) if is_inside), default=None)
    return None if last is None else last + 1 - (10 + RADIUS / WALKING_SPEED)


def measure(traces: list[Trace], setup: Setup, trials: int) -> dict[str, str]:
    random = Random(1)

    def standing(meters: float) -> list[list[bool]]:
        """Whole traces, since excerpts of several minutes would count their middles most."""
        spot = RADIUS + meters, 0.0
        return [
            presence(
                Excerpt(trace, 0, math.tau * turn / STANDING_ANGLES),
                lambda _: spot,
                trace.seconds,
                setup,
                random,
            )
            for trace in traces
            for turn in range(STANDING_ANGLES)
        ]

    touches, misses = ([press(traces, gap, setup, random) for _ in range(trials)] for gap in (0, 20))
    within, without = standing(-5), standing(10)
    exits = sum(was and not now for spell in within for was, now in pairwise(spell))
    delays = [exit_delay(traces, setup, random) for _ in range(trials // 5)]
    refused = touches.count("refused") / trials
    inside = sum(map(sum, without)) / sum(map(len, without))
    return {
        "Real touches that count, if the target answers truly": f"{1 - refused:.1%}",
        "Real touches that count without asking": f"{touches.count('counted') / trials:.1%}",
        "Presses from 20 m that count without asking": f"{misses.count('counted') / trials:.1%}",
        "False exits an hour, standing 5 m inside": f"{exits * 3600 / sum(map(len, within)):.1f}",
        "Median delay of a true exit": f"{median(one for one in delays if one is not None):.1f} s",
        "Time counted inside, standing 10 m outside": f"{inside:.1%}",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("traces", nargs="?", type=Path, help="a folder of GROUP__RUN__PHONE.csv files")
    parser.add_argument("--trials", type=int, default=4000, help="chases for each figure")
    arguments = parser.parse_args()
    groups = recorded(arguments.traces) if arguments.traces else {}
    if arguments.traces and not groups:
        parser.error(f"{arguments.traces} has no file named GROUP__RUN__PHONE.csv")
    for group, traces in groups.items():
        if len({trace.run for trace in traces}) < 2:
            parser.error(f"the group {group} needs two runs, since a chase takes an error from each")
    groups["synthetic"] = synthetic(Noise())
    for name, setup in SETUPS.items():
        columns = {group: measure(traces, setup, arguments.trials) for group, traces in groups.items()}
        print(f"\n| {name.capitalize()} | {' | '.join(columns)} |\n|{'---|' * (len(columns) + 1)}")
        for row in columns["synthetic"]:
            print(f"| {row} | {' | '.join(column[row] for column in columns.values())} |", flush=True)


if __name__ == "__main__":
    main()
