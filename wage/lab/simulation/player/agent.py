"""A simulated person: where they decide to go, second by second."""

import math
from collections import deque
from random import Random

from wage.engine.inspector import Inspector
from wage.engine.state.binding import Subject
from wage.engine.state.layout import Zone
from wage.engine.state.world import Player
from wage.geo import XY, Region, rounded
from wage.geo.plane import ahead, bearing, distance, towards
from wage.lab.simulation.player import steering
from wage.lab.simulation.player.bodies import Bodies
from wage.lab.simulation.player.button_presses import ButtonPresses
from wage.lab.simulation.player.close_call_answers import CloseCallAnswers
from wage.lab.simulation.player.evasion import Evasion
from wage.lab.simulation.player.holding import place_to_hold
from wage.lab.simulation.player.perception import (
    Perception,
    SeenPlayer,
    guarded_zone,
    nearest_verb_target,
    perceive,
)
from wage.lab.simulation.player.roaming import Roaming
from wage.lab.simulation.player.rule_knowledge import RuleKnowledge
from wage.lab.simulation.player.stamina import Pace, Stamina
from wage.lab.simulation.player.turns import TurnTaking

_ARRIVED_METERS = 1.0
_ALERT_METERS = 15  # the phone is checked more often when someone is this close to being in range
_SPRINT_METERS = 12  # a chaser sprints when the target is this close to being in range
_SEARCHED_METERS = 8
_BLIND_CHASE_SECONDS = 8


class SimulatedPlayer:
    """Checks their phone every few seconds and when it buzzes, and keeps to the last decision in between."""

    def __init__(
        self, player_id: str, knowledge: RuleKnowledge, rng: Random, position: XY, bodies: Bodies
    ) -> None:
        self.id, self.position = player_id, position
        self.buttons = ButtonPresses(player_id, knowledge, rng, bodies)
        self.turns = TurnTaking(rng)
        self.close_calls = CloseCallAnswers(player_id, rng)
        self._knowledge, self._rng, self._bodies = knowledge, rng, bodies
        self._stamina, self._evasion, self._roaming = (
            Stamina(rng),
            Evasion(rng),
            Roaming(rng, knowledge.open_ground),
        )
        self._detour_meters = rng.uniform(0, 25)  # how far out of range a target is still worth chasing

        self._seen = Perception()
        self._next_look = rng.randint(0, 2)
        self._goal: XY | None = None
        self._pace = Pace.STAND
        self._is_idle = True  # the goal is only a stroll, so any threat overrides it
        self._guarded_region: Region | None = None
        self._chased: Player | None = None
        self._chase_until = 0
        self._visited_marker: XY | None = None
        self._searched: deque[XY] = deque(maxlen=16)  # past this, the oldest may be searched again
        self._found_out: set[Player] = set()  # members of a secret team whose code they have asked for

    def buzz(self) -> None:
        self._next_look = 0

    def step(self, inspector: Inspector, me: Player) -> None:
        """Simulate one second, which may change `position`."""
        now, here = inspector.tick, self.position
        if self._chased:
            self._follow(inspector, me, self._chased)
        if now >= self._next_look:
            self._found_out = {one for one in self._found_out if _is_disguised(inspector, one, me)}
            inspector.as_known_to(me, self._look, inspector, me)
        if self.close_calls.has_stopped(now):
            self._stamina.go(Pace.STAND)
            return
        zone_id = self._seen.zone.id if self._seen.zone else None
        if place := inspector.game.world.holds and place_to_hold(inspector, me, here, zone_id):
            meters = self._stamina.go(Pace.STAND if place == here else Pace.JOG)
            self.position = (
                rounded(*steering.step_towards(inspector, me, here, place, meters)) if meters else here
            )
            return
        goal = self._goal if self._goal and distance(here, self._goal) >= _ARRIVED_METERS else None
        threats = [t for t in self._seen.threats if t.player is not self._chased]
        if threats and (escape := self._evasion.escape(now, here, threats, None if self._is_idle else goal)):
            self._roaming.give_up()
            heading, pace = escape
            bounds, meters = self._guarded_region or inspector.play_region, self._stamina.go(pace)
            end = steering.step_along(inspector, me, here, heading, meters, bounds, self._roaming.veer)
        elif goal is None or self.buttons.is_answering:
            self._stamina.go(Pace.STAND)
            return
        else:
            aim = goal if self._seen.is_required else self._roaming.spread_waypoint(inspector, here, goal)
            end = steering.step_towards(inspector, me, here, aim, self._stamina.go(self._pace))
        self.position = rounded(*end)

    def touch(self, inspector: Inspector, me: Player) -> list[Subject]:
        """Once everyone has moved: touch whom they can and want to, and return those. The press follows."""
        noticed = (one.player for one in self._seen.opportunities)
        near = [other for other in noticed if self._bodies.came_within_touch(me.id, other.id)]
        if not near:
            return []
        touched = inspector.as_known_to(me, self.buttons.touch, inspector, me, self._seen, near)
        if any(button.verb.by_code for button in self._knowledge.touch_buttons):
            self._found_out.update(x for x in near if x in touched and _is_disguised(inspector, x, me))
        return touched

    def _look(self, inspector: Inspector, me: Player) -> None:
        now, seen = inspector.tick, perceive(inspector, self._knowledge, me, self._bodies)
        seen.opportunities = [one for one in seen.opportunities if one.player not in self._found_out]
        figures = (*seen.threats[:1], *seen.opportunities[:1])
        gap = min((distance(self.position, one.position) - one.reach for one in figures), default=math.inf)
        self._seen, self._guarded_region = seen, None
        self._next_look = now + self._rng.randint(*((1, 2) if gap < _ALERT_METERS else (2, 4)))
        if self._chased and gap < _SPRINT_METERS:
            self._next_look = now + 1  # a chaser watches for the button to light up
        self.buttons.notice(inspector, me, seen, gap)
        if seen.is_to_a_marker and seen.arrow and not seen.is_required:
            # A marker says where to go, and not what to do there, so it is visited once.
            if distance(self.position, seen.arrow) < _SEARCHED_METERS:
                self._visited_marker = seen.arrow
            seen.arrow = None if seen.arrow == self._visited_marker else seen.arrow
        if seen.is_required:
            seen.threats, seen.opportunities = [], self._touchable_within(seen.zone, seen.opportunities)
        if seen.threats and seen.arrow:
            self._evasion.consider_a_dash(now)
        if not self._has_just_lost_sight(inspector, me):
            self._chased, self._is_idle = None, False
            self._decide(inspector, me, seen)

    def _touchable_within(self, zone: Zone | None, targets: list[SeenPlayer]) -> list[SeenPlayer]:
        """Those whom they could go and touch without leaving the zone that they must be in."""
        if zone is None or not self._knowledge.touch_buttons or not zone.region.covers(self.position):
            return []
        return [one for one in targets if not one.player.is_bot and zone.region.covers(one.position)]

    def _decide(self, inspector: Inspector, me: Player, seen: Perception) -> None:
        here, target = self.position, next(iter(seen.opportunities), None)
        if spot := inspector.turn_destination(me):
            self._head_for(spot, Pace.JOG)
        elif seen.arrow and seen.arrow_player:
            self._chase(inspector, me, seen.arrow_player, seen.arrow)
        elif seen.arrow and target and self._is_worth_a_detour(inspector, me, target):
            self._chase(inspector, me, target.player, target.position)
        elif seen.arrow:
            self._head_for(self._roaming.place_in(seen.zone) if seen.zone else seen.arrow, Pace.JOG)
        elif not seen.threats and not target and self._knowledge.is_immobilized(inspector, me):
            self._goal = None
        else:
            zone = guarded_zone(inspector, self._knowledge, me)
            self._guarded_region = zone.region if zone else None
            if target and (zone is None or zone.region.distance(target.position) < target.reach):
                self._chase(inspector, me, target.player, target.position)
            elif spot := nearest_verb_target(inspector, self._knowledge, me, here):
                self._head_for(spot, Pace.JOG)
            elif spot := self._roaming.slip_away(inspector, here, self._guarded_region, seen.searchers):
                self._head_for(spot, Pace.WALK)  # They save their breath for when they are spotted.
                self._is_idle = True
            else:
                dangers = [threat.position for threat in seen.threats]
                self._goal, self._pace = self._roaming.stroll(
                    inspector, me, here, self._guarded_region, dangers
                )
                self._is_idle = True

    def _head_for(self, goal: XY, pace: Pace) -> None:
        self._goal, self._pace = goal, pace
        self._roaming.give_up()

    def _is_worth_a_detour(self, inspector: Inspector, me: Player, target: SeenPlayer) -> bool:
        """Whether to leave the objective to chase a target. A player who carries an item never does."""
        return (
            not inspector.inventory(me)
            and distance(self.position, target.position) < target.reach + self._detour_meters
        )

    def _chase(self, inspector: Inspector, me: Player, other: Player, spot: XY) -> None:
        meters = distance(self.position, self._bodies.seen_by_eye(me.id, other.id) or spot)
        reach = next((one.reach for one in self._seen.opportunities if one.player is other), 0.0)
        if duel := next((t for t in self._seen.threats if t.player is other and t.my_reach > t.reach), None):
            # Whoever has the longer reach comes no nearer than they must.
            self._head_for(towards(spot, self.position, 0.9 * duel.my_reach), Pace.JOG)
            return
        if self._live_position(inspector, me, other):
            self._chased, self._chase_until = other, inspector.tick + _BLIND_CHASE_SECONDS
            spot = self._bodies.seen_by_eye(me.id, other.id, lead=True) or spot
            self._head_for(spot, Pace.SPRINT if meters < reach + _SPRINT_METERS else Pace.JOG)
            return
        # These are old sightings: each is visited once, and then the ground round the nearest is searched.
        leads = [spot, *(one.position for one in self._seen.opportunities if one.player is not other)]
        self._searched += (
            x for x in leads if x not in self._searched and distance(self.position, x) < _SEARCHED_METERS
        )
        if lead := next(
            (x for x in leads[: 1 if self._seen.is_personal else None] if x not in self._searched), None
        ):
            self._head_for(lead, Pace.JOG)
        else:
            shown = inspector.sighting(me, other)
            age_ms = inspector.game.world.elapsed_ms - shown.at_ms if shown and shown.at_ms else 0
            self._goal, self._pace = self._roaming.search(inspector, self.position, spot, age_ms)

    def _follow(self, inspector: Inspector, me: Player, other: Player) -> None:
        """Update a chase's goal. If the target is no longer shown, carry on in the same direction."""
        if spot := self._live_position(inspector, me, other):
            self._goal = self._bodies.seen_by_eye(me.id, other.id, lead=True) or spot
            self._chase_until = inspector.tick + _BLIND_CHASE_SECONDS
        elif self._goal and self._goal != self.position:
            onwards, field = ahead(self._goal, bearing(self.position, self._goal), 4), inspector.play_region
            self._goal = onwards if field is None or field.covers(onwards) else self._goal

    def _has_just_lost_sight(self, inspector: Inspector, me: Player) -> bool:
        """Whether the chased player has just gone out of sight, and the objective's target is not shown."""
        chased, arrow_player = self._chased, self._seen.arrow_player
        if chased is None or arrow_player is None or inspector.tick >= self._chase_until:
            return False
        return not self._live_position(inspector, me, chased) and not self._live_position(
            inspector, me, arrow_player
        )

    def _live_position(self, inspector: Inspector, me: Player, other: Player) -> XY | None:
        if other.standing != "playing":
            return None
        if (shown := inspector.sighting(me, other)) and shown.at_ms is None:
            return shown.position
        return self._bodies.seen_by_eye(me.id, other.id) if self._knowledge.sees_the_hidden else None


def _is_disguised(inspector: Inspector, player: Player, viewer: Player) -> bool:
    return inspector.apparent_team(player, viewer) != player.team_id
