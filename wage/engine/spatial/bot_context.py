"""The context in which a behaviour tree moves one bot for one tick: walking, fleeing and wandering."""

from collections.abc import Callable
from functools import cached_property

from wage.engine.spatial.walls import ground_for
from wage.engine.state.binding import Binding
from wage.engine.state.play import Play
from wage.engine.state.world import TICK_MS, Bot, Player
from wage.geo import XY, rounded
from wage.geo.pathfinding import WalkableArea
from wage.geo.plane import ahead, bearing, distance

_DETOUR_ANGLES = (30, -30, 60, -60, 90, -90, 120, -120)
_WANDER_METERS = 40


class BotContext:
    """One bot's situation and means of moving, passed to its behaviour tree on each tick.

    Only the first node that moves the bot has any effect. `end` is then where the bot will be.
    """

    def __init__(self, play: Play, player: Player, mind: Bot, start: XY) -> None:
        self.play = play
        self.player = player
        self.bot = mind
        self.start = start
        self.binding = Binding(player)
        self.end: XY | None = None
        self._meters = mind.speed_mps * TICK_MS / 1000

    @property
    def mind(self) -> Bot:
        """The released name of `bot`."""
        return self.bot

    @cached_property
    def _ground(self) -> WalkableArea:
        return ground_for(self.play, self.player)

    def hold(self) -> None:
        """Stand still for this tick."""
        self.end = self.end or self.start

    def walk_to(self, goal: XY) -> None:
        self.end = self.end or self._ground.walk(self.start, goal, self._meters)

    def run_from(self, threat: XY) -> None:
        """Move directly away from `threat`.

        If that is blocked, take the direction that ends farthest from it.
        """
        if self.end:
            return
        away = bearing(threat, self.start) if threat != self.start else self._draw() * 360
        straight = ahead(self.start, away, self._meters)
        if self._ground.is_clear(self.start, straight):
            self.end = rounded(*straight)
            return
        swerves = (ahead(self.start, away + swerve, self._meters) for swerve in _DETOUR_ANGLES)
        ends = [rounded(*end) for end in swerves if self._ground.is_clear(self.start, end)]
        ends.append(self._ground.walk(self.start, straight, self._meters))
        self.end = max(ends, key=lambda end: distance(end, threat))

    def wander(self) -> None:
        """Walk to one random nearby waypoint after another. A waypoint is dropped once progress stops."""
        for _ in range(4):
            if self.end:
                return
            if self.bot.waypoint is None:
                meters = max(self._meters, _WANDER_METERS * (0.25 + 0.75 * self._draw()))
                self.bot.waypoint = rounded(*ahead(self.start, self._draw() * 360, meters))
            end = self._ground.walk(self.start, self.bot.waypoint, self._meters)
            if distance(self.start, end) < self._meters * 0.9:
                self.bot.waypoint = None
            if end != self.start:
                self.end = end

    def _draw(self) -> float:
        return self.play.dice.draw(self.player.id)


Tree = Callable[[BotContext], bool]
