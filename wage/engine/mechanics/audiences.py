"""`visibleTo`: who is shown a zone, an item or a marker. From everyone else it is *withheld*.

An action calls `audience_of` as it makes something, and stores the result with it. The team and the player
are fixed then. Membership and filters are tested afresh for each view, so they follow a change of team.
"""

from wage.engine.expressions.dependencies import dependencies_of
from wage.engine.expressions.scope import Scope
from wage.engine.state.audience import Audience
from wage.engine.state.binding import Binding, Reader, Subject, Test
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.world import Item, Player
from wage.ruleset import Spec
from wage.ruleset.schema.visible_to import Viewers


def compile_audiences(spec: Spec, scope: Scope) -> tuple[dict[int, Reader], list[Test]]:
    """`CompiledRules.audience_readers` and `audience_tests`, for every `visibleTo` in a ruleset."""
    owners = [*spec.item_types, *spec.items, *spec.on_start, *spec.rules]
    found = [zone.visible_to for zone in spec.map.all_zones()]
    found += [part for owner in owners for _, part in owner.walk() if isinstance(part, Viewers)]
    tests: list[Test] = []
    return {id(viewers): _reader(viewers, scope, tests) for viewers in found if viewers}, tests


def _reader(viewers: Viewers, scope: Scope, tests: list[Test]) -> Reader:
    team, player, test = scope.value(viewers.by_team), scope.value(viewers.by_id), None
    if viewers.where:
        test = len(tests)
        tests.append(scope.target_test(viewers.where))
    dependencies = dependencies_of(*viewers.where or (), for_each="other")
    reads_binding = dependencies is None or bool(dependencies.from_binding)

    def read(play: Play, binding: Binding) -> Audience:
        if viewers.word in ("same", "other"):
            bound = getattr(binding, viewers.word)
            return Audience(player_id=bound.id if isinstance(bound, Player) else "")
        return Audience(
            _as_id(team(play, binding)) if viewers.by_team else None,
            _as_id(player(play, binding)) if viewers.by_id else None,
            test,
            binding.same.id if reads_binding and binding.same else None,
            binding.zone.id if reads_binding and binding.zone else None,
        )

    return read


def _as_id(value: object) -> str:
    return value if isinstance(value, str) else ""


def audience_of(play: Play, viewers: Viewers | None, binding: Binding) -> Audience | None:
    """What a `visibleTo` of this game's ruleset means for a binding. None is everyone."""
    return play.rules.audience_readers[id(viewers)](play, binding) if viewers else None


def includes(play: Play, audience: Audience | None, viewer: Player) -> bool:
    if audience is None:
        return True
    if audience.team_id not in (None, viewer.team_id) or audience.player_id not in (None, viewer.id):
        return False
    if audience.test is None:
        return True
    same = viewer if audience.same_id is None else play.world.players.get(audience.same_id)
    # Once its maker has left, a filter such as "not on their team" would pass everyone.
    if same is None:
        return False
    binding = Binding(same, None, play.layout.zone(audience.zone_id))
    return play.rules.audience_tests[audience.test](play, binding, viewer)


def is_withheld(play: Play, viewer: Player, subject: Subject) -> bool:
    """Whether a `visibleTo` keeps this zone or item from a viewer. What they carry is never withheld."""
    if isinstance(subject, Zone):
        return not (
            includes(play, subject.audience, viewer)
            and all(_is_for(play, one.spec.visible_to, viewer, one) for one in subject.restricted_by)
        )
    if isinstance(subject, Item) and subject.holder_id != viewer.id:
        return not (includes(play, subject.audience, viewer) and sees_kind(play, viewer, subject.kind))
    return False


def sees_kind(play: Play, viewer: Player, kind: str) -> bool:
    return _is_for(play, play.rules.item_types[kind].visible_to, viewer)


def withheld_zones(play: Play, viewer: Player) -> frozenset[Zone]:
    if not play.rules.audience_readers:
        return frozenset()
    restricted = (zone for zone in play.layout.every_zone if zone.audience or zone.restricted_by)
    return frozenset(zone for zone in restricted if is_withheld(play, viewer, zone))


def _is_for(play: Play, viewers: Viewers | None, viewer: Player, zone: Zone | None = None) -> bool:
    return viewers is None or includes(
        play, audience_of(play, viewers, Binding(viewer, viewer, zone)), viewer
    )
