"""Running from danger while still making for a goal."""

import math
from collections.abc import Sequence
from random import Random

from wage.geo import XY
from wage.geo.plane import ahead, bearing, distance
from wage.lab.simulation.player.perception import Figure
from wage.lab.simulation.player.stamina import Pace

_DASH_CHANCE = 0.05
_DASH_SECONDS = 12
_PANIC = 1.0
_NOWHERE = (0.0, 0.0)


class Nerves:
    """Fear is a push away from each threat, measured against a pull of 1 towards the goal."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._wariness = chance.uniform(6, 20)  # how far beyond its reach a threat is run from
        self._dash_until = 0

    def consider_a_dash(self, now: int) -> None:
        """Without one now and then, a guarded line would never be crossed."""
        if self._chance.random() < _DASH_CHANCE:
            self._dash_until = now + _DASH_SECONDS

    def escape(
        self, now: int, here: XY, threats: Sequence[Figure], goal: XY | None
    ) -> tuple[float, Pace] | None:
        """The heading and pace to run at, or None while nobody is near enough to matter."""
        push = _NOWHERE
        for threat in threats:
            if (alarm := self._alarm(threat, distance(here, threat.position))) > 0:
                away = bearing(threat.position, here) if here != threat.position else self._turn(180)
                push = ahead(push, away, alarm * (0.3 if now < self._dash_until else 1))
        if push == _NOWHERE:
            return None
        away, fear = bearing(_NOWHERE, push), math.hypot(*push)
        pace = Pace.SPRINT if fear > _PANIC or now < self._dash_until else Pace.JOG
        if goal is None:
            return away + self._turn(20), pace
        # A sidestep, or a threat in the way would only ever be run up to and away from.
        wanted = bearing(here, goal)
        side = 90 if (wanted - away) % 360 < 180 else -90
        return bearing(_NOWHERE, ahead(ahead(push, away + side, 0.6 * fear), wanted, 1)), pace

    def _alarm(self, threat: Figure, meters: float) -> float:
        if threat.my_reach > threat.reach:
            margin, weight = min(self._wariness, 0.8 * (threat.my_reach - threat.reach)), 3.0
        elif threat.is_mutual:
            # Between equals there is no telling who is after whom, so they only give each other room.
            margin, weight = 0.4 * self._wariness, 0.8
        else:
            margin, weight = self._wariness, 2.5
        return weight * min(1.5, (threat.reach + margin - meters) / margin)

    def _turn(self, most: float) -> float:
        return self._chance.uniform(-most, most)
