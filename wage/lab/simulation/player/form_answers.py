"""Filling in a verb's params."""

from collections.abc import Iterable
from itertools import chain
from random import Random
from typing import Any

from wage.engine.inspector import Inspector
from wage.engine.state.forms import Ask
from wage.geo import XY, rounded
from wage.geo.plane import ahead, distance
from wage.geo.region import random_point
from wage.ruleset.schema.interactions import Param

_NEARBY_METERS = 50
_TRIES = 20


def answer_to(param: Ask | Param, rng: Random) -> Any:
    """A valid answer at random, to any param but a spot."""
    if param.type == "choice":
        return rng.choice([choice.value for choice in param.choices])
    if param.type == "text":
        return param.default or "hello"
    least = param.min if param.min is not None else min(1, 1 if param.max is None else param.max)
    most = param.max if param.max is not None else least + 9
    step = param.step if param.step and param.step > 0 else 1
    number = min(least + step * rng.randint(0, max(0, int((most - least) / step))), most)
    return int(number) if number == int(number) else number


def spot_for(
    inspector: Inspector, param: Param, here: XY, of_interest: Iterable[XY], rng: Random
) -> dict[str, float]:
    """The first spot of interest that the param allows, or else one at random."""
    zone = inspector.zones.get(param.within or "")
    bounds = zone.region if zone else inspector.play_region
    # A margin, because the game measures from their last fix.
    reach = None if param.range_meters is None else 0.8 * param.range_meters

    def at_random() -> XY:
        inside = random_point(bounds.geometry, rng.random) if bounds and reach is None else None
        return inside or ahead(
            here, rng.uniform(0, 360), rng.uniform(0, _NEARBY_METERS if reach is None else reach)
        )

    allowed = (
        spot
        for spot in chain(of_interest, (at_random() for _ in range(_TRIES)))
        if (bounds is None or bounds.covers(spot)) and (reach is None or distance(here, spot) <= reach)
    )
    x, y = rounded(*next(allowed, here))
    return {"x": x, "y": y}
