"""Where a simulated player wanders or searches when they have no exact destination."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from wage.engine.inspector import Inspector
from wage.engine.state.layout import Zone
from wage.engine.state.world import Player
from wage.geo import XY, Region
from wage.geo.plane import ahead, bearing, distance
from wage.geo.region import random_point
from wage.lab.simulation.player.stamina import Pace

_SEARCH_METERS = 30
_SEARCH_GROWS_AFTER_SECONDS = 45
_SEARCH_GROWTH_MPS = 2
_CAUTION_METERS = 40, 160
_SLIP_METERS = 40
_USUAL_TOP_SPEED = 4.5


class Roaming:
    def __init__(self, rng: Random, open_ground: Region | None) -> None:
        self._rng, self._open_ground = rng, open_ground
        self.veer = rng.uniform(-25, 25)
        """How many degrees off the straight line they like to set out."""
        self._spot: XY | None = None
        self._pace, self._until = Pace.WALK, 0
        self._places: dict[str, XY] = {}  # as offsets from each zone's heart, since zones move

    @cached_property
    def _caution_meters(self) -> float:
        """How near they let a searcher come before they move off."""
        return self._rng.uniform(*_CAUTION_METERS)

    def give_up(self) -> None:
        self._spot = None

    def stroll(
        self, inspector: Inspector, me: Player, here: XY, guarded: Region | None, dangers: Sequence[XY]
    ) -> tuple[XY, Pace]:
        """The next spot and pace of a wander: anywhere in bounds, away from danger, or in a visible zone."""
        rng, bounds = self._rng, guarded or inspector.play_region or self._open_ground
        if self._spot and inspector.tick < self._until and (guarded is None or guarded.covers(self._spot)):
            return self._spot, self._pace
        if not guarded and not dangers and rng.random() < 0.3:
            zones = [z for z in inspector.zones.values() if z.placed.pieces and inspector.sees_zone(me, z)]
            bounds = rng.choice(zones).region if zones else bounds
        spots = [self._anywhere(bounds, here) for _ in range(3 if dangers else 1)]
        spot = max(spots, key=lambda spot: min((distance(spot, danger) for danger in dangers), default=0))
        # On open ground they are going about their day.
        pace = Pace.WALK if bounds and bounds is self._open_ground else rng.choice((Pace.WALK, Pace.JOG))
        return self._set_out(inspector, here, spot, pace, rng.randint(0, 10))

    def search(self, inspector: Inspector, here: XY, around: XY, age_ms: int) -> tuple[XY, Pace]:
        """The next spot and pace of a search round the place where someone was shown that long ago."""
        if self._spot and inspector.tick < self._until:
            return self._spot, self._pace
        widened = (age_ms / 1000 - _SEARCH_GROWS_AFTER_SECONDS) * _SEARCH_GROWTH_MPS
        spot, field = self._near(around, widened), inspector.play_region
        return self._set_out(
            inspector, here, spot if not field or field.covers(spot) else around, Pace.JOG, 1
        )

    def slip_away(
        self, inspector: Inspector, here: XY, guarded: Region | None, searchers: Sequence[XY]
    ) -> XY | None:
        """The next spot for keeping out of the searchers' sight. None while they are far off."""

        def clearance(spot: XY) -> float:
            return min(distance(spot, one) for one in searchers)

        if not searchers or clearance(here) > self._caution_meters:
            return None
        field, first = guarded or inspector.play_region, self._rng.randrange(45)
        spots = (ahead(here, way, _SLIP_METERS) for way in range(first, 360, 45))
        return max((one for one in spots if not field or field.covers(one)), key=clearance, default=None)

    def place_in(self, zone: Zone) -> XY:
        """This player's own spot in a zone, so that teammates do not all stand at its centre."""
        x, y = interior_point = zone.region.interior_point
        if zone.id not in self._places:
            spot = random_point(zone.region.geometry, self._rng.random) or interior_point
            self._places[zone.id] = (spot[0] - x) * 0.6, (spot[1] - y) * 0.6
        east, north = self._places[zone.id]
        return (x + east, y + north) if zone.region.covers((x + east, y + north)) else interior_point

    def spread_waypoint(self, inspector: Inspector, here: XY, goal: XY) -> XY:
        """A spot a little to one side of a distant goal, so that people with one goal fan out."""
        field = inspector.play_region
        if distance(here, goal) < 35 or inspector.has_walls or (field and field.cutouts):
            return goal
        spot = ahead(here, bearing(here, goal) + self.veer, 20)
        return spot if field is None or field.covers(spot) else goal

    def _set_out(self, inspector: Inspector, here: XY, spot: XY, pace: Pace, pause: int) -> tuple[XY, Pace]:
        self._spot, self._pace = spot, pace
        self._until = inspector.tick + round(distance(here, spot) / (_USUAL_TOP_SPEED * pace.value)) + pause
        return spot, pace

    def _anywhere(self, bounds: Region | None, here: XY) -> XY:
        return (bounds and random_point(bounds.geometry, self._rng.random)) or self._near(here)

    def _near(self, spot: XY, meters: float = 0) -> XY:
        return ahead(spot, self._rng.uniform(0, 360), self._rng.uniform(10, max(meters, _SEARCH_METERS)))
