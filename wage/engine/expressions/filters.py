"""Testing a player, an item or a zone against filters."""

from collections.abc import Sequence

from wage.engine.expressions.compiler import Compiler
from wage.engine.expressions.paths import field_reader, path_reader
from wage.engine.spatial.zone_presence import is_inside_any
from wage.engine.state.binding import Binding, Subject, Test
from wage.engine.state.play import Play
from wage.engine.state.scalars import COMPARISONS, is_true
from wage.engine.state.world import Player, State
from wage.ruleset.schema.paths import is_rooted
from wage.ruleset.schema.selectors import Filter

_NO_STATE: State = {}


def always_true(play: Play, binding: Binding, subject: Subject) -> bool:
    return True


def compile_filters(filters: Sequence[Filter], scope: Compiler) -> Test:
    """Compile filters to one test.

    Their keys are read from the subject, and their values from the binding.
    """
    return all_of([_compile(one, scope) for one in filters])


def all_of(tests: Sequence[Test]) -> Test:
    if len(tests) <= 1:
        return tests[0] if tests else always_true

    def every(play: Play, binding: Binding, subject: Subject) -> bool:
        for test in tests:  # noqa: SIM110 - the hottest loop of a tick, and `all` is twice as slow
            if not test(play, binding, subject):
                return False
        return True

    return every


def _compile(one: Filter, scope: Compiler) -> Test:
    if one.formula:
        passes = scope.value(one.formula)
        # Most results are booleans, which need no call.
        return lambda play, binding, subject: (
            result if type(result := passes(play, binding)) is bool else is_true(result)
        )
    holds = COMPARISONS[one.op]
    right = scope.value(one.right or one.value)
    if one.key == "inZone":

        def in_zone(play: Play, binding: Binding, subject: Subject) -> bool:
            zones = play.layout.named(right(play, binding))
            if isinstance(subject, Player):
                return holds(is_inside_any(play, subject, zones), True)
            position = getattr(subject, "position", None)
            return holds(position is not None and any(zone.region.covers(position) for zone in zones), True)

        return in_zone
    if one.key is None or is_rooted(one.key):
        left = scope.value(one.left) if one.key is None else path_reader(one.key)
        return lambda play, binding, subject: holds(left(play, binding), right(play, binding))
    if one.op == "eq" and one.key.startswith("state.") and one.value:
        key, wanted = one.key.removeprefix("state."), one.value.constant
        if isinstance(wanted, bool):  # the commonest filter by far
            return lambda play, binding, subject: getattr(subject, "state", _NO_STATE).get(key) is wanted
    read = field_reader(one.key)
    return lambda play, binding, subject: holds(read(play, subject), right(play, binding))


def is_related(relation: str, one: Player, another: Player) -> bool:
    """Whether two players are in that `teamRelation`. Players with no team count as on different teams."""
    allied = one.team_id is not None and one.team_id == another.team_id
    return relation == "any" or allied == (relation == "same")
