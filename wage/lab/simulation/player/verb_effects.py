"""What the rules do when a verb is used, read from the ruleset."""

from collections.abc import Iterator
from typing import NamedTuple

from wage.engine.expressions.values import Ref, Sub
from wage.engine.rules.actions.flow import Emit
from wage.engine.rules.actions.players import SetTeam
from wage.engine.rules.actions.state import IncrementState, SetState, SetStateDelayed
from wage.engine.rules.conditions import events
from wage.ruleset import Spec
from wage.ruleset.schema.model import Model
from wage.ruleset.schema.registry import VARIES, Action, Value
from wage.ruleset.schema.selectors import Holder, Selector

TEAM = "teamId"
"""The key of a `Write` that moves a player to another team."""

_CONTROL_FLOW = ("if", "for_each", "emit", "random_action")


class Write(NamedTuple):
    """An action that sets a player's team, or a key of their state."""

    key: str
    """`TEAM`, or a key with its `state.`."""
    value: Value
    whose: str | None
    """`same` or `other`, or None for any other selector."""


def effects_of(spec: Spec, verb: str) -> list[Action]:
    """Every action that a use may lead to, whatever its conditions, and through the events that it emits."""
    rules = [
        rule
        for rule in spec.rules
        if any(isinstance(part, events.Interaction) and part.verb == verb for _, part in rule.when.walk())
    ]
    effects: list[Action] = []
    for rule in rules:  # The list grows as events are found.
        for action in (part for one in rule.do for part in actions_in(one)):
            if isinstance(action, Emit):
                known = {one.id for one in rules}
                rules += [
                    one for one in spec.rules if one.id not in known and _handles(one.when, action.name)
                ]
            if action.kind not in _CONTROL_FLOW:
                effects.append(action)
    return effects


def actions_in(model: Model) -> Iterator[Action]:
    return (part for _, part in model.walk() if isinstance(part, Action))


def write_of(action: Action) -> Write | None:
    if isinstance(action, SetTeam):
        return Write(TEAM, action.team_id, action.target.word)
    if isinstance(action, SetState | SetStateDelayed) and action.target.owner == "player":
        return (
            None if direction_of(action) else Write(f"state.{action.key}", action.value, action.target.word)
        )
    return None


def direction_of(action: Action) -> int:
    """1 if the action adds to a number, -1 if it takes from one, and otherwise 0."""
    if isinstance(action, IncrementState):
        by = action.by
        if isinstance(by.constant, int | float):
            return -1 if by.constant < 0 else 1
        return -1 if isinstance(by, Sub) and by.sub[0].constant == 0 else 1
    if isinstance(action, SetState) and action.value.kind in ("add", "sub"):
        first = getattr(action.value, action.value.kind)[0]
        if isinstance(first, Ref) and first.ref.endswith(f".state.{action.key}"):
            return 1 if action.value.kind == "add" else -1
    return 0


def is_own(selector: Selector) -> bool:
    """Whether it picks whoever used the verb, or their team."""
    team = selector.by_team or (selector.team if isinstance(selector, Holder) else None)
    return selector.word == "same" or (isinstance(team, Ref) and team.ref == "same.teamId")


def may_differ(one: Value, another: Value) -> bool:
    return VARIES in (one.constant, another.constant) or one.constant != another.constant


def _handles(when: Model, event: str) -> bool:
    return any(isinstance(part, events.Event) and part.name == event for _, part in when.walk())
