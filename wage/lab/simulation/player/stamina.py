"""How fast a simulated player can go, and for how long."""

from enum import Enum
from random import Random

_RESTED = 0.5


class Pace(float, Enum):
    """As a share of a person's top speed."""

    STAND = 0.0
    WALK = 0.3
    JOG = 0.58
    SPRINT = 1.0


_RECOVERY_SECONDS = {Pace.STAND: 25, Pace.WALK: 40}


class Stamina:
    def __init__(self, rng: Random) -> None:
        self._top_speed = rng.uniform(3.8, 5.6)
        self._seconds_of = {Pace.SPRINT: rng.uniform(15, 30), Pace.JOG: rng.uniform(120, 300)}
        self._breath = 1.0
        self._is_winded = False

    def go(self, wanted: Pace) -> float:
        """The metres covered in one second. Whoever runs out of breath walks until half of it is back."""
        pace = Pace.WALK if self._is_winded and wanted is not Pace.STAND else wanted
        if seconds := self._seconds_of.get(pace):
            self._breath -= 1 / seconds
        else:
            self._breath = min(1.0, self._breath + 1 / _RECOVERY_SECONDS[pace])
        self._is_winded = self._breath <= 0 or (self._is_winded and self._breath < _RESTED)
        return pace * self._top_speed
