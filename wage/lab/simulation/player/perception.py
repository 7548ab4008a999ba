"""What a simulated player learns from one look at their phone, within the game's visibility rules."""

from dataclasses import dataclass, field
from itertools import islice

from msgspec.structs import replace

from wage.engine.expressions.filters import is_related
from wage.engine.inspector import Inspector
from wage.engine.state.layout import Zone
from wage.engine.state.world import Player, Sighting
from wage.geo import XY
from wage.geo.plane import distance
from wage.lab.simulation.player.bodies import Bodies
from wage.lab.simulation.player.rule_knowledge import RuleKnowledge
from wage.lab.simulation.player.threats import Contact

_MAX_NOTICED = 12  # only the nearest players are considered
_FRESH_MS = 10_000


@dataclass(frozen=True, slots=True)
class SeenPlayer:
    """Another player, where they are shown, or truly are if near enough to watch."""

    player: Player
    position: XY
    reach: float
    """The range, in metres, of what they could do to us (a threat) or we to them (an opportunity)."""
    my_reach: float = 0.0
    """For a threat: the range at which we could act on them."""
    is_mutual: bool = False
    """For a threat: whether we are a threat to them too."""


@dataclass(slots=True)
class Perception:
    arrow: XY | None = None
    is_required: bool = False
    is_to_a_marker: bool = False
    zone: Zone | None = None
    """The zone that the arrow points at."""
    arrow_player: Player | None = None
    """The player that the arrow points at."""
    is_personal: bool = False
    """Whether the objective names that very player, rather than the nearest who fits."""
    threats: list[SeenPlayer] = field(default_factory=list)
    opportunities: list[SeenPlayer] = field(default_factory=list)
    """The players that we could act on, to harm or to help, nearest first."""
    searchers: list[XY] = field(default_factory=list)
    """Where those are who could harm us, now or later, and whose map does not follow us as ours does them."""


def perceive(inspector: Inspector, knowledge: RuleKnowledge, me: Player, bodies: Bodies) -> Perception:
    perception = Perception()
    seen = list(islice(inspector.players_seen(me), _MAX_NOTICED))
    objective = inspector.objective_index(me)
    if objective is not None and (spot := inspector.objective_destination(me, objective)):
        arrow = knowledge.arrows[objective]
        perception.is_required, perception.is_personal = arrow.is_required, arrow.is_personal
        perception.is_to_a_marker = arrow.is_to_a_marker
        teammates = [s.position for p, s in seen if not perception.is_required and is_related("same", me, p)]
        perception.arrow, perception.zone = arrow.choose(inspector, me, spot, teammates)
        if arrow.is_to_a_player:
            perception.arrow_player = next(
                (p for p, s in inspector.players_seen(me) if s.position == spot), None
            )
    if knowledge.sees_the_hidden:
        perception.searchers = [
            shown.position
            for other, shown in seen
            if shown.at_ms is None and _is_searching_for(inspector, knowledge, other, me)
        ]
        seen = _with_those_in_sight(inspector, me, bodies, seen)
    for other, shown in seen:
        position = (shown.at_ms is None and bodies.seen_by_eye(me.id, other.id)) or shown.position
        opportunity = _opportunity(inspector, knowledge, me, other)
        if opportunity:
            perception.opportunities.append(SeenPlayer(other, position, opportunity.reach(me, other)))
        # An old sighting is nothing to run from.
        if _is_fresh(inspector, shown) and (threat := _threat(inspector, knowledge, me, other)):
            is_mutual = _threat(inspector, knowledge, other, me) is not None
            my_reach = (
                opportunity.reach(me, other)
                if opportunity and (other is perception.arrow_player or not perception.is_personal)
                else 0.0
            )
            perception.threats.append(
                SeenPlayer(other, position, threat.reach(other, me), my_reach, is_mutual)
            )
    return perception


def _is_searching_for(inspector: Inspector, knowledge: RuleKnowledge, other: Player, me: Player) -> bool:
    if not is_related("different", me, other):
        return False
    if (shown := inspector.sighting(other, me)) and shown.at_ms is None:
        return False
    return any(contact.may_ever_threaten(inspector, other, me) for contact in knowledge.hostile)


def _with_those_in_sight(
    inspector: Inspector, me: Player, bodies: Bodies, shown: list[tuple[Player, Sighting]]
) -> list[tuple[Player, Sighting]]:
    in_sight = {
        other: Sighting(position, None, False)
        for id in bodies.in_sight_of(me.id)[:_MAX_NOTICED]
        if (other := inspector.active_player(id)) and (position := bodies.seen_by_eye(me.id, id))
    }
    return [*in_sight.items(), *(one for one in shown if one[0] not in in_sight)]


def nearest_verb_target(inspector: Inspector, knowledge: RuleKnowledge, me: Player, here: XY) -> XY | None:
    """The nearest item or zone in sight that a verb of theirs would work on."""
    spots = []
    for verb in knowledge.place_verbs:
        if not inspector.can_use(me, verb.verb):
            continue
        if verb.target == "zone":
            zones = (
                z for z in inspector.verb_zones(me, verb.verb) if z.placed.pieces and z.id not in me.stays
            )
            spots += [
                z.region.interior_point
                for z in zones
                if inspector.sees_zone(me, z) and inspector.is_eligible_target(me, verb.verb, z)
            ]
        else:
            items = (
                item for item in inspector.items_seen(me) if inspector.is_eligible_target(me, verb.verb, item)
            )
            spots += [item.position for item in islice(items, 1) if item.position]
    return min(spots, key=lambda spot: distance(here, spot), default=None)


def guarded_zone(inspector: Inspector, knowledge: RuleKnowledge, me: Player) -> Zone | None:
    """The smallest zone that the player is in, and to which their objective would point if they left it."""
    candidates = []
    for zone_id in me.stays:
        stays = {other: stay for other, stay in me.stays.items() if other != zone_id}
        strayed = replace(me, stays=stays, settled=True)
        objective = inspector.objective_index(strayed)
        if objective in knowledge.arrows and objective != inspector.objective_index(me):
            candidates += [
                zone for zone in knowledge.arrows[objective].zones(inspector, strayed) if zone.id == zone_id
            ]
    return min(candidates, key=lambda zone: zone.region.geometry.area, default=None)


def _is_fresh(inspector: Inspector, shown: Sighting) -> bool:
    return shown.at_ms is None or inspector.game.world.elapsed_ms - shown.at_ms < _FRESH_MS


def _opportunity(
    inspector: Inspector, knowledge: RuleKnowledge, doer: Player, target: Player
) -> Contact | None:
    for contact in knowledge.contacts:
        if contact.is_open_to(inspector, doer, target):
            return contact
    return None


def _threat(inspector: Inspector, knowledge: RuleKnowledge, target: Player, doer: Player) -> Contact | None:
    for contact in knowledge.hostile if is_related("different", target, doer) else ():
        if contact.is_feared_by(inspector, target, doer):
            return contact
    return None
