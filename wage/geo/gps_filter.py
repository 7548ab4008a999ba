"""Filtering out a phone's inaccurate fixes and impossible jumps."""

from typing import Literal

from msgspec import Struct

from wage.geo.plane import XY, distance

Verdict = Literal["good", "jumped", "held", "inaccurate"]
"""A `held` fix is too far off to trust alone. A `jumped` one is impossibly far, but others agree."""

AGREEING_FIXES = 3
LINGER_MS = 6000
"""A player who stays outside a range for this long has left it, even within the margin."""

_UNKNOWN_ACCURACY = 10.0

# After a quiet spell almost any distance is possible, so a fix further off than this many seconds at top
# speed waits for a second one.
_FAR_SECONDS = 4
# A tracker app may report once a minute. Its fix need not wait if the player could have walked there, or gone
# on at most this much faster than before.
_SPEED_UP = 1.5
_WALKING_MPS = 1.3
# Fixes that were held up on the network all arrive within this time of the first.
_BUNCH_MS = 3000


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
    speed: float = 0.0  # between the last two fixes that were believed
    # How much further the player could have gone in the last quiet spell than the fixes since have shown.
    spare_meters: float = 0.0
    spare_until_ms: int = 0

    def judge(self, reading: GpsReading, max_accuracy: float, max_speed: float) -> Verdict:
        self.latest, believed = reading, self.believed
        if reading.accuracy > max_accuracy:
            self.verdict = "inaccurate"
            return self.verdict
        if believed is None:
            self.believe(reading)
            return self.verdict
        meters, seconds = distance(believed.position, reading.position), _seconds_between(believed, reading)
        spare = self.spare_meters if reading.at_ms <= self.spare_until_ms else 0.0
        possible = max_speed * seconds + spare
        likely_speed = max(self.speed * _SPEED_UP, _WALKING_MPS)
        is_far = meters > max(max_speed * _FAR_SECONDS, likely_speed * seconds)
        if meters <= possible and (not is_far or self._is_seconded(reading, max_speed)):
            self.believe(reading)
            self.speed = min(meters / seconds, float(max_speed))
            if seconds > _FAR_SECONDS:
                self.spare_until_ms = reading.at_ms + _BUNCH_MS
            self.spare_meters = possible - meters
        else:
            self._hold(reading, self._agrees(reading, max_speed))
        return self.verdict

    def judge_singly(self, reading: GpsReading, max_accuracy: float, max_speed: float) -> Verdict:
        """The filter of semantics 1."""
        self.latest = reading
        if reading.accuracy > max_accuracy:
            self.verdict = "inaccurate"
        elif self.believed is None or _within_reach(self.believed, reading, max_speed):
            self.believe(reading)
        else:
            self._hold(reading, self._agrees(reading, max_speed))
        return self.verdict

    def believe(self, reading: GpsReading, verdict: Verdict = "good") -> None:
        self.believed, self.held, self.agreeing, self.verdict = reading, None, 0, verdict
        self.speed = self.spare_meters = 0.0

    def _agrees(self, reading: GpsReading, max_speed: float) -> bool:
        return self.held is not None and _within_reach(self.held, reading, max_speed)

    def _is_seconded(self, reading: GpsReading, max_speed: float) -> bool:
        """Whether the fix before this one was far off too, and in much the same place."""
        is_near = self.held is not None and (
            distance(self.held.position, reading.position) <= max_speed * _FAR_SECONDS
        )
        return is_near or self._agrees(reading, max_speed)

    def _hold(self, reading: GpsReading, agrees: bool) -> None:
        self.held, self.agreeing, self.verdict = reading, self.agreeing + 1 if agrees else 0, "held"
        if self.agreeing >= AGREEING_FIXES:
            self.believe(reading, "jumped")


def _within_reach(earlier: GpsReading, later: GpsReading, max_speed: float) -> bool:
    return distance(earlier.position, later.position) <= max_speed * _seconds_between(earlier, later)


def _seconds_between(earlier: GpsReading, later: GpsReading) -> float:
    # A network delivers fixes in bunches, so two that arrive together may have been taken a second apart.
    return max((later.at_ms - earlier.at_ms) / 1000, 1.0)
