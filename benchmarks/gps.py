"""How well the fix filter tells real zone crossings from noise. The method is in benchmarks/README.md."""

import argparse
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import median

from wage import Game, Ruleset, inputs
from wage.geo import XY
from wage.geo.plane import ahead, distance, towards
from wage.lab.noise import FIX_EVERY_SECONDS, Noise, Receiver
from wage.lab.tracks import tracks_in

RADIUS = 20
PACE = 1.4
LONG_VISIT = 10
SLACK = 10  # seconds by which a seen visit may miss a true one and still be that one

Visit = tuple[int, int]


@dataclass
class Course:
    """Some zones, and where one walker really is on each second."""

    centres: list[XY]
    track: list[XY]


@dataclass
class Tally:
    visits: int = 0
    false_crossings: int = 0
    missed: list[float] = field(default_factory=list)  # how deep each missed visit went
    entering: list[int] = field(default_factory=list)
    leaving: list[int] = field(default_factory=list)

    def row(self, name: str) -> str:
        deepest = f" (none deeper than {max(self.missed):.1f} m)" if self.missed else ""
        delays = f"{median(self.entering):g} s | {median(self.leaving):g} s"
        counts = f"{self.visits:,} | {self.false_crossings:,} | {len(self.missed)}{deepest}"
        return f"| {name} | {counts} | {delays} |"


def walk(random: Random, *, blindly: bool) -> Course:
    """Half an hour among five zones: into one of them, a wait, and on to somewhere else.

    A player who can see the map stops well inside a zone, and keeps clear of the others on the way. One who
    walks `blindly` stops anywhere, and grazes whatever lies between.
    """
    centres = [(0.0, 0.0), *(ahead((0, 0), degrees, 100) for degrees in (45, 135, 225, 315))]
    track = [(0.0, 120.0)]
    while len(track) < 1800:
        goal = random.uniform(-120, 120), random.uniform(-120, 120)
        if not blindly and random.random() < 0.5:
            goal = ahead(
                random.choice(centres), random.uniform(0, 360), RADIUS / 2 * math.sqrt(random.random())
            )
        leg = [
            towards(track[-1], goal, PACE * s) for s in range(1, int(distance(track[-1], goal) / PACE) + 2)
        ]
        nearest = (min(distance(spot, centre) for spot in leg) for centre in centres)
        stops_clear = all(abs(distance(goal, centre) - RADIUS) >= RADIUS / 2 for centre in centres)
        if blindly or (stops_clear and all(abs(meters - RADIUS) >= RADIUS / 2 for meters in nearest)):
            track += leg + [goal] * random.randint(0, 60)
    return Course(centres, track)


def recorded(files: list[Path]) -> Iterator[Course]:
    """Each segment that was made on foot, with a zone on it after every 150 m as the crow flies."""
    for track in (track for file in files for track in tracks_in(file)):
        if len(track) >= 120 and sum(map(distance, track, track[1:])) / len(track) <= 2.5:
            centres: list[XY] = []
            for spot in track:
                if all(distance(spot, other) >= 150 for other in (track[0], *centres)):
                    centres.append(spot)
            yield Course(centres, track)


def visits(course: Course, noise: Noise | None, seed: int, *, filtered: bool) -> list[list[Visit]]:
    """For each zone, the seconds at which the engine has the walker enter and leave it."""
    zones = [
        {"id": f"z{n}", "shapes": [{"kind": "circle", "center": {"x": x, "y": y}, "radius": RADIUS}]}
        for n, (x, y) in enumerate(course.centres)
    ]
    game = Game(Ruleset.from_document({"name": "Walk", "version": 1, "map": {"zones": zones}}))
    for given in inputs.Place(), inputs.Join("a", "A"), inputs.Start():
        game.apply(given)
    receiver, walker = noise and Receiver(noise, seed), game.world.players["a"]
    found: dict[str, dict[int, int]] = {str(zone["id"]): {} for zone in zones}
    for second, truth in enumerate(course.track):
        if receiver is None:
            game.apply(inputs.Move("a", *truth))
        elif second % FIX_EVERY_SECONDS == 0 and (spot := receiver.read(truth)):
            game.apply(inputs.Fix("a", *spot, receiver.accuracy) if filtered else inputs.Move("a", *spot))
        game.tick()
        game.drain()
        for zone_id, stay in walker.stays.items():
            found[zone_id][stay.since_ms // 1000 - 1] = second + 1
    return [list(stays.items()) for stays in found.values()]


def score(tally: Tally, course: Course, centre: XY, true: list[Visit], seen: list[Visit]) -> None:
    """A true visit accounts for one entry and one exit. Every other crossing that was seen is false."""
    unclaimed = len(seen)
    for start, end in true:
        during = [(a, b) for a, b in seen if a < end + SLACK and b > start - SLACK]
        unclaimed -= bool(during)
        if end - start < LONG_VISIT:
            continue
        tally.visits += 1
        if not during:
            tally.missed.append(RADIUS - min(distance(spot, centre) for spot in course.track[start:end]))
            continue
        tally.entering.append(during[0][0] - start)
        if end < len(course.track):
            tally.leaving.append(during[-1][1] - end)
    tally.false_crossings += 2 * max(unclaimed, 0)


def compare(name: str, courses: list[Course], noise: Noise, repeats: int = 1) -> None:
    tallies = {False: Tally(), True: Tally()}
    for number, course in enumerate(courses):
        truth = visits(course, None, 0, filtered=False)
        for seed in range(number * repeats, (number + 1) * repeats):
            for filtered, tally in tallies.items():
                seen = visits(course, noise, seed, filtered=filtered)
                for zone in zip(course.centres, truth, seen, strict=True):
                    score(tally, course, *zone)
    for filtered, tally in tallies.items():
        print(tally.row(f"{name}, {'with' if filtered else 'without'} the filter"), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gpx", nargs="*", type=Path, help="recorded tracks to lay the same noise over")
    parser.add_argument("--walks", type=int, default=100)
    arguments = parser.parse_args()
    noise = Noise(dropouts=0)
    print("| Tracks | Visits | False crossings | Missed visits | Delay entering | Delay leaving |")
    print("|---|---|---|---|---|---|")
    for name, blindly in ("Players' walks", False), ("Blind walks", True):
        compare(name, [walk(Random(seed), blindly=blindly) for seed in range(arguments.walks)], noise)
    if courses := list(recorded(arguments.gpx)):
        compare(f"{len(courses)} recorded tracks", courses, noise, repeats=10)


if __name__ == "__main__":
    main()
