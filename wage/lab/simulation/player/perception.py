"""What a person takes from one look at their phone. All of it comes through the engine's `sight`."""

from dataclasses import dataclass, field
from itertools import islice

from msgspec.structs import replace

from wage.engine.expressions.filters import is_related
from wage.engine.inspector import Inspector
from wage.engine.state.layout import Zone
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


def glance(inspector: Inspector, lore: Lore, me: Player) -> Glance:
    taken = Glance()
    seen = list(islice(inspector.players_seen(me), _MAX_NOTICED))
    objective = inspector.objective_index(me)
    if objective is not None and (spot := inspector.objective_destination(me, objective)):
        arrow = lore.arrows[objective]
        taken.is_required, taken.is_personal = arrow.is_required, arrow.is_personal
        teammates = [s.position for p, s in seen if not taken.is_required and is_related("same", me, p)]
        taken.arrow, taken.zone = arrow.choose(inspector, me, spot, teammates)
        if arrow.is_to_a_player:
            taken.quarry = next((p for p, s in inspector.players_seen(me) if s.position == spot), None)
    for other, shown in seen:
        chance = _chance(inspector, lore, me, other)
        if chance:
            taken.chances.append(Figure(other, shown.position, chance.meters))
        # An old sighting is nothing to run from.
        if _is_fresh(inspector, shown) and (threat := _threat(inspector, lore, me, other)):
            is_mutual = _threat(inspector, lore, other, me) is not None
            my_reach = chance.meters if chance and (other is taken.quarry or not taken.is_personal) else 0.0
            taken.threats.append(Figure(other, shown.position, threat.meters, my_reach, is_mutual))
    return taken


def errand(inspector: Inspector, lore: Lore, me: Player, here: XY) -> XY | None:
    """The nearest item or zone in sight that a verb of theirs would work on."""
    spots = []
    for verb in lore.errands:
        if not inspector.can_use(me, verb.verb):
            continue
        if verb.target == "zone":
            zones = (
                z for z in inspector.verb_zones(me, verb.verb) if z.placed.pieces and z.id not in me.stays
            )
            spots += [
                z.region.heart
                for z in zones
                if inspector.sees_zone(me, z) and inspector.is_eligible_target(me, verb.verb, z)
            ]
        else:
            items = (
                item for item in inspector.items_seen(me) if inspector.is_eligible_target(me, verb.verb, item)
            )
            spots += [item.position for item in islice(items, 1) if item.position]
    return min(spots, key=lambda spot: distance(here, spot), default=None)


def post(inspector: Inspector, lore: Lore, me: Player) -> Zone | None:
    """The smallest zone that they are in and would only be sent back to if they left it."""
    posts = []
    for zone_id in me.stays:
        stays = {other: stay for other, stay in me.stays.items() if other != zone_id}
        strayed = replace(me, stays=stays, settled=True)
        objective = inspector.objective_index(strayed)
        if objective in lore.arrows and objective != inspector.objective_index(me):
            posts += [zone for zone in lore.arrows[objective].zones(inspector, strayed) if zone.id == zone_id]
    return min(posts, key=lambda zone: zone.region.geometry.area, default=None)


def _is_fresh(inspector: Inspector, shown: Sighting) -> bool:
    return shown.at_ms is None or inspector.game.world.elapsed_ms - shown.at_ms < _FRESH_MS


def _chance(inspector: Inspector, lore: Lore, doer: Player, target: Player) -> Touch | None:
    for touch in lore.touches:
        if touch.is_open_to(inspector, doer, target):
            return touch
    return None


def _threat(inspector: Inspector, lore: Lore, target: Player, doer: Player) -> Touch | None:
    for touch in lore.hostile if is_related("different", target, doer) else ():
        if touch.is_feared_by(inspector, target, doer):
            return touch
    return None
