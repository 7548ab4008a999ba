"""Running from danger while still making for a goal."""

import math
from collections.abc import Sequence
from random import Random

from wage.geo import XY
from wage.geo.plane import ahead, bearing, distance
from wage.lab.simulation.player.perception import SeenPlayer
from wage.lab.simulation.player.stamina import Pace

_DASH_CHANCE = 0.05
_DASH_SECONDS = 12
_SPRINT_THRESHOLD = 1.0
_ZERO = (0.0, 0.0)


class Evasion:
    """Steers by a sum of vectors: a push away from each threat, and a pull of 1 towards the goal."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._wariness = rng.uniform(6, 20)  # metres beyond a threat's range at which to flee
        self._dash_until = 0

    def consider_a_dash(self, now: int) -> None:
        """Sometimes discount threats for a while. Otherwise a guarded line would never be crossed."""
        if self._rng.random() < _DASH_CHANCE:
            self._dash_until = now + _DASH_SECONDS

    def escape(
        self, now: int, here: XY, threats: Sequence[SeenPlayer], goal: XY | None
    ) -> tuple[float, Pace] | None:
        """The heading and pace to run at, or None while nobody is near enough to matter."""
        push = _ZERO
        for threat in threats:
            if (repulsion := self._repulsion(threat, distance(here, threat.position))) > 0:
                away = bearing(threat.position, here) if here != threat.position else self._turn(180)
                push = ahead(push, away, repulsion * (0.3 if now < self._dash_until else 1))
        if push == _ZERO:
            return None
        away, fear = bearing(_ZERO, push), math.hypot(*push)
        pace = Pace.SPRINT if fear > _SPRINT_THRESHOLD or now < self._dash_until else Pace.JOG
        if goal is None:
            return away + self._turn(20), pace
        # Add a sidestep. Otherwise the player would oscillate in front of a threat that is in the way.
        wanted = bearing(here, goal)
        side = 90 if (wanted - away) % 360 < 180 else -90
        return bearing(_ZERO, ahead(ahead(push, away + side, 0.6 * fear), wanted, 1)), pace

    def _repulsion(self, threat: SeenPlayer, meters: float) -> float:
        if threat.my_reach > threat.reach:
            margin, weight = min(self._wariness, 0.8 * (threat.my_reach - threat.reach)), 3.0
        elif threat.is_mutual:
            # When each threatens the other, neither is the chaser, so they only keep some distance.
            margin, weight = 0.4 * self._wariness, 0.8
        else:
            margin, weight = self._wariness, 2.5
        return weight * min(1.5, (threat.reach + margin - meters) / margin)

    def _turn(self, most: float) -> float:
        return self._rng.uniform(-most, most)
