"""Parsing an assignment such as `same.state.lives -= 1` into the action that it stands for."""

from wage.ruleset.formulas.nodes import Node, listed, mapping
from wage.ruleset.formulas.parser import Parser
from wage.ruleset.formulas.tokens import FormulaError

_KEPT_FOR = {"teamState": "team", "playerState": "player"}


def parse_assignment(text: str) -> Node:
    """Raises `FormulaError`."""
    parser = Parser(text)
    written = parser.value()
    at, operator = written.offset, parser.take()
    if operator.typed not in ("=", "+=", "-="):
        raise FormulaError("an action written as text is a path, then =, += or -=, then a formula", at)
    value = parser.value()
    parser.finish()
    target, field = _target_of(written)
    if field == ["teamId"] and operator.typed == "=":
        return mapping(at, {"kind": Node("set_team", at), "target": target, "teamId": value})
    if field[:1] != ["state"] or len(field) < 2:
        raise FormulaError("only state and teamId can be set, as in same.state.lives = 3", at)
    common = {"target": target, "key": Node(".".join(field), at)}
    if operator.typed == "=":
        return mapping(at, {"kind": Node("set_state", at), **common, "value": value})
    return mapping(
        at,
        {
            "kind": Node("increment_state", at),
            **common,
            "by": _negated(value) if operator.typed == "-=" else value,
        },
    )


def _target_of(written: Node) -> tuple[Node, list[str]]:
    """The holder that a path or a lookup names, and the steps from there."""
    at, parts = written.offset, written.data if isinstance(written.data, dict) else {}
    root, *steps = parts["ref"].data.split(".") if "ref" in parts else [""]
    owner_id = Node(root, at)
    if "get" in parts:
        root, steps = next(iter(parts)), parts["get"].data.split(".")
        owner_id = parts[root]
    elif root in ("teams", "zones"):
        owner_id = Node(steps.pop(0), at)
    elif root == "zone" and steps[0] in _KEPT_FOR:
        return Node(f"zone.{steps[0]}", at), ["state", *steps[1:]]
    if root in ("same", "other") and steps[0] == "team":
        return mapping(at, {"team": owner_id}), steps[1:]
    if root in ("zones", "ofZone") and steps[0] in _KEPT_FOR:
        return mapping(at, {"zone": owner_id, "keptFor": Node(_KEPT_FOR[steps[0]], at)}), [
            "state",
            *steps[1:],
        ]
    key = {"player": "byId", "teams": "team", "ofTeam": "team", "zones": "zone", "ofZone": "zone"}.get(root)
    if key:
        return mapping(at, {key: owner_id}), steps
    return owner_id, steps if root in ("same", "other", "any", "game", "zone") else []


def _negated(value: Node) -> Node:
    if type(value.data) in (int, float):
        return Node(0 - value.data, value.offset)
    return mapping(value.offset, {"sub": listed([Node(0, value.offset), value])})
