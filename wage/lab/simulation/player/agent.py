"""A simulated person: where they decide to go, second by second."""

import math
from collections import deque
from random import Random

from wage.engine.inspector import Inspector
from wage.engine.state.world import Player
from wage.geo import XY, Region, rounded
from wage.geo.plane import ahead, bearing, distance, towards
from wage.lab.simulation.player import steering
from wage.lab.simulation.player.button_presses import Thumbs
from wage.lab.simulation.player.evasion import Nerves
from wage.lab.simulation.player.perception import Figure, Glance, errand, glance, post
from wage.lab.simulation.player.roaming import Roaming
from wage.lab.simulation.player.rule_knowledge import Lore
from wage.lab.simulation.player.stamina import Legs, Pace
from wage.lab.simulation.player.turns import Wits

_ARRIVED_METERS = 1.0
_ALERT_METERS = 15  # with someone this near to being in reach, the phone is looked at more often
_SPRINT_METERS = 12  # a chase is run flat out from this near to being in reach
_SEARCHED_METERS = 8
_HOT_TRAIL_SECONDS = 8


class Person:
    """They look at their phone every few seconds and when it buzzes, and run on in between."""

    def __init__(self, player_id: str, lore: Lore, chance: Random, position: XY) -> None:
        self.id, self.position = player_id, position
        self.thumbs = Thumbs(player_id, lore, chance)
        self.wits = Wits(chance)
        self._lore, self._chance = lore, chance
        self._legs, self._nerves, self._roaming = Legs(chance), Nerves(chance), Roaming(chance)
        self._zeal = chance.uniform(0, 25)  # how far beyond their reach a chance is worth a detour

        self._seen = Glance()
        self._next_glance = chance.randint(0, 2)
        self._goal: XY | None = None
        self._pace = Pace.STAND
        self._is_idle = True  # the goal is only somewhere to go, and is dropped for any danger
        self._post: Region | None = None
        self._chased: Player | None = None
        self._hot_until = 0
        self._searched: deque[XY] = deque(maxlen=16)  # past this, the oldest may be searched again

    def buzz(self) -> None:
        self._next_glance = 0

    def step(self, inspector: Inspector, me: Player) -> None:
        """Live one second, which may change `position`."""
        now, here = inspector.tick, self.position
        if self._chased:
            self._follow(inspector, me, self._chased)
        if now >= self._next_glance:
            self._look(inspector, me)
        goal = self._goal if self._goal and distance(here, self._goal) >= _ARRIVED_METERS else None
        threats = [t for t in self._seen.threats if t.player is not self._chased]
        if escape := self._nerves.escape(now, here, threats, None if self._is_idle else goal):
            self._roaming.give_up()
            heading, pace = escape
            bounds, meters = self._post or inspector.play_region, self._legs.go(pace)
            end = steering.step_along(inspector, me, here, heading, meters, bounds, self._roaming.veer)
        elif goal is None or self.thumbs.is_puzzling:
            self._legs.go(Pace.STAND)
            return
        else:
            aim = goal if self._seen.is_required else self._roaming.roundabout(inspector, here, goal)
            end = steering.step_towards(inspector, me, here, aim, self._legs.go(self._pace))
        self.position = rounded(*end)

    def _look(self, inspector: Inspector, me: Player) -> None:
        now, seen = inspector.tick, glance(inspector, self._lore, me)
        figures = (*seen.threats[:1], *seen.chances[:1])
        gap = min((distance(self.position, one.position) - one.reach for one in figures), default=math.inf)
        self._seen, self._post = seen, None
        self._next_glance = now + self._chance.randint(*((1, 2) if gap < _ALERT_METERS else (2, 4)))
        if self._chased and gap < _SPRINT_METERS:
            self._next_glance = now + 1  # a chaser's eyes are on the button
        self.thumbs.notice(inspector, me, seen, gap)
        if seen.is_required:
            seen.threats, seen.chances = [], []
        if seen.threats and seen.arrow:
            self._nerves.consider_a_dash(now)
        if not self._is_on_a_hot_trail(inspector, me):
            self._chased, self._is_idle = None, False
            self._decide(inspector, me, seen)

    def _decide(self, inspector: Inspector, me: Player, seen: Glance) -> None:
        here, chance = self.position, next(iter(seen.chances), None)
        if spot := inspector.turn_destination(me):
            self._head_for(spot, Pace.JOG)
        elif seen.arrow and seen.quarry:
            self._chase(inspector, me, seen.quarry, seen.arrow)
        elif seen.arrow and chance and self._is_worth_a_detour(inspector, me, chance):
            self._chase(inspector, me, chance.player, chance.position)
        elif seen.arrow:
            self._head_for(self._roaming.place_in(seen.zone) if seen.zone else seen.arrow, Pace.JOG)
        elif not seen.threats and not chance and self._lore.is_held(inspector, me):
            self._goal = None
        else:
            zone = post(inspector, self._lore, me)
            self._post = zone.region if zone else None
            if chance and (zone is None or zone.region.distance(chance.position) < chance.reach):
                self._chase(inspector, me, chance.player, chance.position)
            elif spot := errand(inspector, self._lore, me, here):
                self._head_for(spot, Pace.JOG)
            else:
                dangers = [threat.position for threat in seen.threats]
                self._goal, self._pace = self._roaming.stroll(inspector, me, here, self._post, dangers)
                self._is_idle = True

    def _head_for(self, goal: XY, pace: Pace) -> None:
        self._goal, self._pace = goal, pace
        self._roaming.give_up()

    def _is_worth_a_detour(self, inspector: Inspector, me: Player, chance: Figure) -> bool:
        """Never with something to bring home."""
        return (
            not inspector.inventory(me)
            and distance(self.position, chance.position) < chance.reach + self._zeal
        )

    def _chase(self, inspector: Inspector, me: Player, other: Player, spot: XY) -> None:
        meters = distance(self.position, spot)
        reach = next((one.reach for one in self._seen.chances if one.player is other), 0.0)
        if duel := next((t for t in self._seen.threats if t.player is other and t.my_reach > t.reach), None):
            # Whoever has the longer reach comes no nearer than they must.
            self._head_for(towards(spot, self.position, 0.9 * duel.my_reach), Pace.JOG)
            return
        if _live_position(inspector, me, other):
            self._chased, self._hot_until = other, inspector.tick + _HOT_TRAIL_SECONDS
            self._head_for(spot, Pace.SPRINT if meters < reach + _SPRINT_METERS else Pace.JOG)
            return
        # These are old sightings: each is visited once, and then the ground round the nearest is searched.
        leads = [spot, *(one.position for one in self._seen.chances if one.player is not other)]
        self._searched += (
            x for x in leads if x not in self._searched and distance(self.position, x) < _SEARCHED_METERS
        )
        if lead := next(
            (x for x in leads[: 1 if self._seen.is_personal else None] if x not in self._searched), None
        ):
            self._head_for(lead, Pace.JOG)
        else:
            self._goal, self._pace = self._roaming.search(inspector, self.position, spot)

    def _follow(self, inspector: Inspector, me: Player, other: Player) -> None:
        """Someone who slips off the map in mid-chase is followed the way that they went."""
        if spot := _live_position(inspector, me, other):
            self._goal, self._hot_until = spot, inspector.tick + _HOT_TRAIL_SECONDS
        elif self._goal and self._goal != self.position:
            onwards, field = ahead(self._goal, bearing(self.position, self._goal), 4), inspector.play_region
            self._goal = onwards if field is None or field.covers(onwards) else self._goal

    def _is_on_a_hot_trail(self, inspector: Inspector, me: Player) -> bool:
        """Whether the one they were chasing has only just vanished, and nobody better is in sight."""
        chased, quarry = self._chased, self._seen.quarry
        if chased is None or quarry is None or inspector.tick >= self._hot_until:
            return False
        return not _live_position(inspector, me, chased) and not _live_position(inspector, me, quarry)


def _live_position(inspector: Inspector, me: Player, other: Player) -> XY | None:
    shown = inspector.sighting(me, other) if other.standing == "playing" else None
    return shown.position if shown and shown.at_ms is None else None
