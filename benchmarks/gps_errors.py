"""Phones' GPS errors over time, from recorded traces or from synthetic noise, to lay over a scripted path."""

import csv
import math
from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

from wage.geo import XY
from wage.lab.noise import FIX_EVERY_SECONDS, Noise, Receiver

MAX_GAP_SECONDS = 10


class Sample(NamedTuple):
    seconds: float
    error: XY
    accuracy: float


@dataclass(frozen=True)
class Trace:
    run: str
    """Two traces of one run were carried together, so their errors are not independent."""
    samples: list[Sample]

    @property
    def seconds(self) -> int:
        return int(self.samples[-1].seconds - self.samples[0].seconds)


def recorded(folder: Path) -> dict[str, list[Trace]]:
    """By group, from files named `GROUP__RUN__PHONE.csv`."""
    groups = defaultdict(list)
    for file in sorted(folder.glob("*__*__*.csv")):
        group, run, _ = file.stem.split("__")
        with file.open(encoding="utf-8-sig", newline="") as text:
            groups[group].append(Trace(run, _without_gaps([_sample(row) for row in csv.DictReader(text)])))
    return groups


def synthetic(noise: Noise, runs: int = 10, seconds: int = 1800) -> list[Trace]:
    traces = []
    for run in range(runs):
        receiver, samples = Receiver(noise, run), []
        for second in range(0, seconds, FIX_EVERY_SECONDS):
            if error := receiver.read((0.0, 0.0)):
                samples.append(Sample(second, error, receiver.accuracy))
        traces.append(Trace(str(run), samples))
    return traces


class Excerpt:
    """A trace from some seconds into it, with its errors turned by an angle in radians."""

    def __init__(self, trace: Trace, start: float, angle: float) -> None:
        self._samples, self._start = trace.samples, trace.samples[0].seconds + start
        self._cos, self._sin = math.cos(angle), math.sin(angle)

    @classmethod
    def at_random(cls, trace: Trace, seconds: float, random: Random) -> "Excerpt":
        return cls(trace, random.uniform(0, max(0, trace.seconds - seconds)), random.uniform(0, math.tau))

    def latest(self, seconds: float) -> Sample:
        """The last fix that the phone had taken by then, timed from the excerpt's start."""
        index = bisect_right(self._samples, self._start + seconds, key=lambda sample: sample.seconds)
        taken, (x, y), accuracy = self._samples[max(index - 1, 0)]
        return Sample(
            taken - self._start, (x * self._cos - y * self._sin, x * self._sin + y * self._cos), accuracy
        )


def _without_gaps(samples: list[Sample]) -> list[Sample]:
    """A log has no error to lend while its carrier waited at a light, or before its first good fix."""
    closed = samples[:1]
    for earlier, later in pairwise(samples):
        gap = later.seconds - earlier.seconds
        closed.append(later._replace(seconds=closed[-1].seconds + (gap if gap <= MAX_GAP_SECONDS else 1)))
    return closed


def _sample(row: dict[str, str]) -> Sample:
    error = float(row["x_m"]) - float(row["true_x_m"]), float(row["y_m"]) - float(row["true_y_m"])
    return Sample(float(row["t_s"]), error, float(row["accuracy_m"]))
