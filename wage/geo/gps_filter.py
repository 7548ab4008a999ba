"""Filtering out a phone's inaccurate fixes and impossible jumps."""

from typing import Literal

from msgspec import Struct

from wage.geo.plane import XY, distance

Verdict = Literal["good", "jumped", "held", "inaccurate"]
"""A `held` fix implies an impossible speed. So does a `jumped` one, but enough fixes agree to accept it."""

AGREEING_FIXES = 3
LINGER_MS = 6000
"""A player who stays outside a zone or a range for this long has left it, even within the margin."""

_UNKNOWN_ACCURACY = 10.0


class GpsReading(Struct, frozen=True, array_like=True):
    """One fix, in the game's frame."""

    position: XY
    accuracy: float
    at_ms: int

    @property
    def margin(self) -> float:
        """How far outside a zone or a range this one fix must be to prove that its player has left."""
        return 1.5 * (self.accuracy or _UNKNOWN_ACCURACY)


class FixFilter(Struct):
    """The filter's state for one phone: the last fix it accepted, and any jump that it is holding back."""

    latest: GpsReading | None = None
    verdict: Verdict = "good"
    believed: GpsReading | None = None
    held: GpsReading | None = None
    agreeing: int = 0

    def judge(self, reading: GpsReading, max_accuracy: float, max_speed: float) -> Verdict:
        self.latest = reading
        if reading.accuracy > max_accuracy:
            self.verdict = "inaccurate"
        elif self.believed is None or _within_reach(self.believed, reading, max_speed):
            self.believe(reading)
        else:
            agrees = self.held is not None and _within_reach(self.held, reading, max_speed)
            self.held, self.agreeing, self.verdict = reading, self.agreeing + 1 if agrees else 0, "held"
            if self.agreeing >= AGREEING_FIXES:
                self.believe(reading, "jumped")
        return self.verdict

    def believe(self, reading: GpsReading, verdict: Verdict = "good") -> None:
        self.believed, self.held, self.agreeing, self.verdict = reading, None, 0, verdict


def _within_reach(earlier: GpsReading, later: GpsReading, max_speed: float) -> bool:
    # A network delivers fixes in bunches, so two that arrive together may have been taken a second apart.
    seconds = max((later.at_ms - earlier.at_ms) / 1000, 1.0)
    return distance(earlier.position, later.position) <= max_speed * seconds
