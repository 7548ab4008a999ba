"""Synthetic GPS error: a slow drift, single fixes that jump, and spells with no fix at all."""

import math
from dataclasses import dataclass
from random import Random

from wage.geo import XY
from wage.geo.plane import ahead

FIX_EVERY_SECONDS = 2
# The radius that holds 68% of a round normal error, in standard deviations along one axis.
_RADIUS_68 = 1.51


@dataclass(frozen=True)
class Noise:
    """The defaults lie between real phones' logs on foot in a city and at a run's pace in a suburb."""

    drift_meters: float = 7.0
    """68% of ordinary fixes are within this of the truth."""
    drift_seconds: float = 40.0
    """The drift's correlation time."""
    outliers: float = 0.005
    """The share of fixes that jump."""
    outlier_meters: float = 10.0
    """How far such a fix is from where the drift would have put it."""
    dropouts: float = 0.005
    """The share of fixes at which a dropout begins."""
    dropout_seconds: float = 4.0
    accuracy_meters: float = 10.0
    """The accuracy that every fix claims, unless `drift_meters` is more."""


class Receiver:
    """One phone's GPS. Call `read` once every `FIX_EVERY_SECONDS`."""

    def __init__(self, noise: Noise, seed: object) -> None:
        self.accuracy = max(noise.accuracy_meters, noise.drift_meters)
        self._noise = noise
        self._random = Random(f"gps {seed}")
        self._sigma = noise.drift_meters / _RADIUS_68
        self._error = self._random.gauss(0, self._sigma), self._random.gauss(0, self._sigma)
        self._silent_seconds = 0.0

    def read(self, truth: XY) -> XY | None:
        """The position that it reports, or None during a dropout."""
        noise, random = self._noise, self._random
        kept = math.exp(-FIX_EVERY_SECONDS / noise.drift_seconds)
        fresh = self._sigma * math.sqrt(1 - kept**2)
        east, north = (kept * error + random.gauss(0, fresh) for error in self._error)
        self._error = east, north
        if self._silent_seconds <= 0 and random.random() < noise.dropouts:
            self._silent_seconds = noise.dropout_seconds
        if self._silent_seconds > 0:
            self._silent_seconds -= FIX_EVERY_SECONDS
            return None
        drifted = truth[0] + east, truth[1] + north
        if random.random() < noise.outliers:
            return ahead(drifted, random.uniform(0, 360), noise.outlier_meters)
        return drifted
