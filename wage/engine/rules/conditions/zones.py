"""Conditions on where players are."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import attrgetter

from wage.engine.expressions.scope import Scope
from wage.engine.state.binding import Binding, Gate, Matcher
from wage.engine.state.layout import MAX_ZONES_TO_SCAN, Zone
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.ruleset.analysis import AnalysisContext, Bound
from wage.ruleset.schema.annotations import Added
from wage.ruleset.schema.fields import Duration, ZoneRef, ZoneTag
from wage.ruleset.schema.registry import Condition, condition
from wage.ruleset.schema.selectors import ANYONE, Selector

# Given a player, some zones and the game time, returns the zones for which the condition holds.
_Found = Callable[[Player, Sequence[Zone], int], Sequence[Zone]]
# The ids of the only zones for which the condition can hold of a player.
_ZoneIds = Callable[[Player], Iterable[str]]
_STAYS, _EXITS = attrgetter("stays"), attrgetter("exits")


class _ZoneCondition(Condition):
    who: Selector = ANYONE
    """Who is tested."""
    zone_id: ZoneRef | None = None
    """That zone. Give this or `zoneTag`."""
    zone_tag: Added[ZoneTag | None] = None
    """Any zone with this tag; or, if the match already has a `zone` with it, that one."""

    def check(self) -> None:
        self.require_one("zone_id", "zone_tag")

    def survey(self, site: AnalysisContext) -> Bound:
        return site.binding("who") | {"zone"}

    def _matcher(self, scope: Scope, found: _Found, among: _ZoneIds | None) -> Matcher:
        who, named = scope.who(self.who), scope.zones(self.zone_id, self.zone_tag)

        def match(play: Play, binding: Binding) -> Iterator[Binding]:
            now = play.world.elapsed_ms
            for player, bound in who.bind_players(play, binding):
                zones = named(play, bound)
                if bound.zone and bound.zone in zones:
                    zones = (bound.zone,)
                elif among and len(zones) > MAX_ZONES_TO_SCAN:
                    zones = [zone for zone in play.layout.zones_at(None, among(player)) if zone in zones]
                for zone in found(player, zones, now):
                    yield bound.with_zone(zone)

        return match


class _Crossing(_ZoneCondition):
    def gate(self) -> Gate:
        return lambda play: play.world.crossed_ms == play.world.elapsed_ms


@condition("entered_zone")
class EnteredZone(_Crossing):
    """On the tick that a player crosses into a zone. Binds `same` and `zone`.

    Everyone counts as outside at the start, so whoever starts inside enters on the first tick.
    """

    def compile(self, scope: Scope) -> Matcher:
        def found(player: Player, zones: Sequence[Zone], now: int) -> Sequence[Zone]:
            return [zone for zone in zones if (stay := player.stays.get(zone.id)) and stay.since_ms == now]

        return self._matcher(scope, found, _STAYS)


@condition("left_zone")
class LeftZone(_Crossing):
    """On the tick that a player crosses out of a zone. Binds `same` and `zone`."""

    def compile(self, scope: Scope) -> Matcher:
        return self._matcher(
            scope, lambda player, zones, now: [z for z in zones if player.exits.get(z.id) == now], _EXITS
        )


@condition("in_zone", addition=True)
class InZone(_ZoneCondition):
    """On every tick that a player is inside. Binds `same` and `zone`.

    It never holds for a player who is stale or has no position.
    """

    for_ms: Duration = 0
    """Only once this long has passed since the crossing."""
    outside: bool = False
    """Hold while they are outside instead. With a tag, outside all of those zones."""

    def compile(self, scope: Scope) -> Matcher:
        for_ms = self.for_ms

        def inside(player: Player, zones: Sequence[Zone], now: int) -> Sequence[Zone]:
            stays = {} if player.stale else player.stays
            return [zone for zone in zones if (stay := stays.get(zone.id)) and now - stay.since_ms >= for_ms]

        def outside(player: Player, zones: Sequence[Zone], now: int) -> Sequence[Zone]:
            if not zones or player.stale or not player.position or any(z.id in player.stays for z in zones):
                return ()
            last_left = max(zones, key=lambda zone: player.exits.get(zone.id, 0))
            return (last_left,) if now - player.exits.get(last_left.id, player.joined_ms) >= for_ms else ()

        return self._matcher(scope, outside, None) if self.outside else self._matcher(scope, inside, _STAYS)


@condition("each_zone", addition=True)
class EachZone(Condition):
    """Binds each zone with a tag as `zone`, on every tick."""

    zone_tag: ZoneTag
    """Which zones."""

    def survey(self, site: AnalysisContext) -> Bound:
        return site.bound | {"zone"}

    def compile(self, scope: Scope) -> Matcher:
        tagged = scope.zones(None, self.zone_tag)
        return lambda play, binding: map(binding.with_zone, tagged(play, binding))
