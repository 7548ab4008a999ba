"""What a person takes from one look at their phone. All of it comes through the engine's `sight`."""

from dataclasses import dataclass, field
from itertools import islice

from msgspec.structs import replace

from wage.engine.expressions.filters import is_related
from wage.engine.mechanics import visibility
from wage.engine.state.binding import Binding
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.world import Player, Sighting
from wage.geo import XY
from wage.geo.plane import distance
from wage.lab.simulation.player.rule_knowledge import Lore
from wage.lab.simulation.player.threats import Touch

_MAX_NOTICED = 12  # the nearest; nobody keeps track of more
_FRESH_MS = 10_000


@dataclass(frozen=True, slots=True)
class Figure:
    """Another player, where they are shown."""

    player: Player
    position: XY
    reach: float
    """The range of the threat or the chance."""
    my_reach: float = 0.0
    """From how far a threat could be struck first."""
    is_mutual: bool = False
    """Whether a threat has as much reason to be afraid."""


@dataclass(slots=True)
class Glance:
    arrow: XY | None = None
    is_required: bool = False
    zone: Zone | None = None
    """The zone that the arrow points at."""
    quarry: Player | None = None
    """The player that it points at."""
    is_personal: bool = False
    """Whether it names that player, so that no other would do."""
    threats: list[Figure] = field(default_factory=list)
    chances: list[Figure] = field(default_factory=list)
    """Those that something could be done to, to harm or to help, nearest first."""


def glance(play: Play, lore: Lore, me: Player) -> Glance:
    taken = Glance()
    seen = list(islice(visibility.players_seen(play, me), _MAX_NOTICED))
    objective = play.book.looks.objective(play, me)
    if objective and objective.destination and (spot := objective.destination(play, me)):
        arrow = lore.arrow_of(objective)
        taken.is_required, taken.is_personal = objective.mode == "required", arrow.is_personal
        teammates = [s.position for p, s in seen if not taken.is_required and is_related("same", me, p)]
        taken.arrow, taken.zone = arrow.choose(play, me, spot, teammates)
        if arrow.is_to_a_player:
            taken.quarry = next((p for p, s in visibility.players_seen(play, me) if s.position == spot), None)
    for other, shown in seen:
        chance = _chance(play, lore, me, other)
        if chance:
            taken.chances.append(Figure(other, shown.position, chance.meters))
        # An old sighting is nothing to run from.
        if _is_fresh(play, shown) and (threat := _threat(play, lore, me, other)):
            is_mutual = _threat(play, lore, other, me) is not None
            my_reach = chance.meters if chance and (other is taken.quarry or not taken.is_personal) else 0.0
            taken.threats.append(Figure(other, shown.position, threat.meters, my_reach, is_mutual))
    return taken


def errand(play: Play, lore: Lore, me: Player, here: XY) -> XY | None:
    """The nearest item or zone in sight that a verb of theirs would work on."""
    spots = []
    for verb in lore.errands:
        if verb.obstacle(play, me):
            continue
        if verb.target == "zone":
            zones = (z for z in verb.zones(play, Binding(me)) if z.placed.pieces and z.id not in me.stays)
            spots += [
                z.region.heart
                for z in zones
                if visibility.sees_zone(play, me, z) and verb.accepts(play, me, z)
            ]
        else:
            items = (item for item in visibility.items_seen(play, me) if verb.accepts(play, me, item))
            spots += [item.position for item in islice(items, 1) if item.position]
    return min(spots, key=lambda spot: distance(here, spot), default=None)


def post(play: Play, lore: Lore, me: Player) -> Zone | None:
    """The smallest zone that they are in and would only be sent back to if they left it."""
    posts = []
    for zone_id in me.stays:
        stays = {other: stay for other, stay in me.stays.items() if other != zone_id}
        strayed = replace(me, stays=stays, settled=True)
        objective = play.book.looks.objective(play, strayed)
        if objective and objective.destination and objective is not play.book.looks.objective(play, me):
            posts += [zone for zone in lore.arrow_of(objective).zones(play, strayed) if zone.id == zone_id]
    return min(posts, key=lambda zone: zone.region.geometry.area, default=None)


def _is_fresh(play: Play, shown: Sighting) -> bool:
    return shown.at_ms is None or play.world.elapsed_ms - shown.at_ms < _FRESH_MS


def _chance(play: Play, lore: Lore, doer: Player, target: Player) -> Touch | None:
    for touch in lore.touches:
        if touch.is_open_to(play, doer, target):
            return touch
    return None


def _threat(play: Play, lore: Lore, target: Player, doer: Player) -> Touch | None:
    for touch in lore.hostile if is_related("different", target, doer) else ():
        if touch.is_feared_by(play, target, doer):
            return touch
    return None
