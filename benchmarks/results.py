"""How true distances are, and how long results take. The method is in benchmarks/README.md."""

import gzip
import math
import time
from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random
from statistics import mean

from wage import load_ruleset
from wage.geo import XY
from wage.geo.gps_filter import FixFilter, GpsReading
from wage.geo.plane import ahead, distance
from wage.lab.noise import FIX_EVERY_SECONDS, Noise, Receiver
from wage.lab.simulation import Match, Plan
from wage.results import ExportRequest, Format, RecordedGame, export
from wage.results.odometer import Odometer

HOUR = 3600
SEEDS = range(20)
# The speed at each second, and how many seconds pass between turns.
MOVEMENTS: dict[str, tuple[Callable[[int], float], int]] = {
    "standing": (lambda second: 0, HOUR),
    "walking": (lambda second: 1.3, 60),
    "dashing": (lambda second: 3 * (second // 15 % 2), 10),
}


def course(movement: str, seed: int) -> Iterator[XY]:
    (speed, turn_every), rng = MOVEMENTS[movement], Random(seed)
    here, heading = (0.0, 0.0), 0.0
    for second in range(HOUR):
        heading += rng.uniform(-120, 120) if second % turn_every == 0 else 0
        yield (here := ahead(here, heading, speed(second)))


def measure(movement: str, seed: int) -> tuple[float, float, float]:
    """The true distance, the sum of the believed fixes, and what the odometer reads."""
    truth = list(course(movement, seed))
    phone, judge, odometer, believed = Receiver(Noise(), seed), FixFilter(), Odometer(), []
    for second in range(0, HOUR, FIX_EVERY_SECONDS):
        if spot := phone.read(truth[second]):
            fix = GpsReading(spot, phone.accuracy, second * 1000)
            if judge.judge(fix, max_accuracy=50, max_speed=12) == "good":
                odometer.read(fix)
                believed.append(spot)
    true, summed = (math.fsum(distance(a, b) for a, b in pairwise(spots)) for spots in (truth, believed))
    return true, summed, odometer.meters


def an_hour_of_thirty() -> bytes:
    plan = Plan(players=30, options={"roundSeconds": HOUR}, gps_noise=Noise())
    match = Match(load_ruleset("tag"), plan, seed=1, journal=True)
    assert match.play().elapsed_ms == HOUR * 1000
    return match.driver.journal()


def main() -> None:
    for movement in MOVEMENTS:
        true, summed, read = map(mean, zip(*(measure(movement, seed) for seed in SEEDS), strict=True))
        print(
            f"{movement:10} true {true:6,.0f} m   fixes added up {summed:6,.0f} m   reported {read:6,.0f} m"
        )
    journal = an_hour_of_thirty()
    requests: list[tuple[Format, bool]] = [
        ("json", False),
        ("replay", False),
        ("gpx", False),
        ("journal", True),
    ]
    for format, anonymous in requests:
        began = time.process_time()
        content = export(ExportRequest([RecordedGame(journal)], format, anonymous)).content
        seconds, packed = time.process_time() - began, len(gzip.compress(content, 5))
        name = f"anonymous {format}" if anonymous else format
        print(f"{name:18} {seconds:5.1f} s   {len(content) / 1e6:5.2f} MB   {packed / 1e6:5.2f} MB gzipped")


if __name__ == "__main__":
    main()
