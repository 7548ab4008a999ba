"""What is to be simulated, apart from the seed."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from wage.lab.noise import Noise
from wage.ruleset import Spec
from wage.ruleset.extensions import describe_extension_fault

DEFAULT_PLAYERS = 8
DEFAULT_LIMIT_SECONDS = 60 * 60
MAX_LIMIT_SECONDS = 24 * 60 * 60


class Unplayable(Exception):
    """The game cannot be played as planned. The message says why, and what to do."""


@dataclass(frozen=True)
class Plan:
    """The players, options and limits of a simulation."""

    players: int | None = None
    """How many people start. By default, a number that suits the game."""
    bots: Mapping[str, int] = field(default_factory=dict)
    """How many to add of each class, beyond those that the game makes itself."""
    options: Mapping[str, Any] = field(default_factory=dict)
    latecomers: int = 0
    leavers: int = 0
    limit_seconds: int | None = None
    """The game time at which a run is stopped. By default the game's countdown, or else an hour."""
    gps_noise: Noise | None = None
    """Synthetic error for every phone's fixes. Without it, positions are exact."""

    def players_for(self, spec: Spec) -> int:
        """`players`, or an allowed count near the default, preferably recommended and with even teams."""
        if self.players is not None:
            return self.players
        listed = spec.catalog.players or ""
        numbers = [int(digits) for digits in re.findall(r"\d{1,3}", listed)]
        allowed = range(spec.min_players, (999 if spec.max_players is None else spec.max_players) + 1)
        fewest = min(numbers, default=1)
        most = max(numbers) if numbers and (len(numbers) > 1 or listed.strip().isdigit()) else 999
        sides = 1 if spec.team_assignment else len(spec.teams) or 1
        return min(
            allowed,
            key=lambda n: (not fewest <= n <= most, n % sides != 0, abs(n - DEFAULT_PLAYERS), -n),
            default=spec.min_players,
        )

    def limit_for(self, spec: Spec) -> float:
        return self.limit_seconds or min(spec.countdown_seconds or DEFAULT_LIMIT_SECONDS, MAX_LIMIT_SECONDS)


@contextmanager
def faults_as_unplayable(seed: int) -> Iterator[None]:
    """Turn a fault in an extension into `Unplayable`, naming its line and the seed that reproduces it."""
    try:
        yield
    except Exception as error:
        if not isinstance(error, Unplayable) and (fault := describe_extension_fault(error)):
            raise Unplayable(f"{fault}\nThat was with seed {seed}.") from error
        raise
