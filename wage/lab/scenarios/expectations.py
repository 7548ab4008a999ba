"""Reading a path such as `players.Ann.state.it` from a game, and comparing it with what was expected."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from msgspec import to_builtins

from wage.engine import GM
from wage.engine.state import local_time
from wage.engine.state.scalars import equal, is_number
from wage.engine.state.world import Player, State
from wage.engine.wire.cards import Card
from wage.i18n import in_english
from wage.lab.scenarios.harness import Harness, StepFailure
from wage.lab.scenarios.state_keys import StateKeys
from wage.ruleset.errors.problems import advice, quoted

TOLERANCE = 0.02


@dataclass(frozen=True)
class _StateNode:
    """A node of the tree of facts that accepts any state key as the rest of the path."""

    read: Callable[[str], Any]
    keys: StateKeys


@dataclass(frozen=True)
class _ValueNode:
    """A node with a value of its own, and optionally with children (`further`) for longer paths."""

    value: Any
    further: Any = None


def check_expectations(harness: Harness, expected: dict[str, Any]) -> None:
    facts = _facts(harness)
    harness.game.displays(GM)  # so that a fault in a layer or a panel shows
    wrong = [
        (path, f"{path}: expected {_shown(wanted)}, got {_shown(actual)}")
        for path, wanted in expected.items()
        if not matches(wanted, actual := _read(facts, path, path))
    ]
    if wrong:
        raise StepFailure("\n".join(message for _, message in wrong), "expect", wrong[0][0])


def matches(wanted: Any, actual: Any) -> bool:
    """Equality as rules define it, except that numbers have a tolerance and `{min, max}` is a range."""
    if isinstance(wanted, dict) and wanted and wanted.keys() <= {"min", "max"}:
        if not all(map(is_number, (actual, *wanted.values()))):
            return False
        return bool(wanted.get("min", actual) - TOLERANCE <= actual <= wanted.get("max", actual) + TOLERANCE)
    if isinstance(wanted, list) and isinstance(actual, list):
        return len(wanted) == len(actual) and all(map(matches, wanted, actual))
    if is_number(wanted) and is_number(actual):
        return bool(abs(wanted - actual) <= TOLERANCE + 1e-9)
    return equal(wanted, actual)


def _read(node: Any, rest: str, path: str) -> Any:
    """Names may have dots in them, so each step takes the longest name that fits."""
    node = node() if callable(node) else node
    if isinstance(node, _ValueNode):
        if not rest:
            return node.value
        node = node.further
    if not isinstance(node, dict | _StateNode):
        if rest:
            raise StepFailure(
                f"no path {quoted(path)}; nothing follows {quoted(path[: -len(rest) - 1])}", "expect", path
            )
        return node
    if isinstance(node, _StateNode):
        if not rest:
            raise StepFailure(f"the path {quoted(path)} needs a key after it", "expect", path)
        if not (value := node.read(rest)) and (meant := node.keys.suggestion_for(rest)):
            raise StepFailure(f"no state key {quoted(rest)}; did you mean {quoted(meant)}?", "expect", path)
        return value
    for name in sorted(node, key=len, reverse=True):
        if rest == name or rest.startswith(f"{name}."):
            return _read(node[name], rest[len(name) + 1 :], path)
    raise StepFailure(f"no path {quoted(path)}{advice(rest.partition('.')[0], node)}", "expect", path)


def _facts(harness: Harness) -> dict[str, Any]:
    game, inspector = harness.game, harness.inspector
    world = game.world
    return {
        "players": {name: lambda p=player: _player(harness, p) for name, player in harness.players.items()},
        "game": lambda: _game(harness),
        "teams": {team.id: {"state": _state(harness, team.state)} for team in world.teams.values()},
        "zones": {
            zone.id: {"state": _state(harness, zone.state)}
            for zone in (*inspector.zones.values(), *inspector.made_zones.values())
        },
        "items": {one.kind: lambda kind=one.kind: _items(harness, kind) for one in game.spec.item_types},
        "extensions": lambda: _plain(to_builtins(world.extended, enc_hook=in_english)),
        "fired": {rule.id: world.fired.get(rule.id, 0) for rule in game.spec.rules},
        "count": _StateNode(
            lambda key: sum(player.state.get(key) is True for player in game.players), harness.state_keys
        ),
        "scores": lambda: {
            id if inspector.is_scored_by_team else (world.players.get(id) or world.leavers[id]).name: points
            for id, points in inspector.scores().items()
        },
    }


def _game(harness: Harness) -> dict[str, Any]:
    world, view = harness.game.world, harness.game.view(GM)
    winner_ids = world.result.winners if world.result else []
    return {
        **{key: view[key] for key in ("status", "paused", "elapsedMs", "remainingMs", "phase")},
        "state": _state(harness, world.state),
        "hour": local_time.hour(world),
        "weekday": local_time.weekday(world),
        "endReason": world.result and world.result.reason,
        "winners": sorted(world.names[player_id] for player_id in winner_ids),
        "log": harness.log,
        "disputes": [dispute["text"] for dispute in view.get("disputes", ())],
        **_turns(harness),
    }


def _turns(harness: Harness) -> dict[str, Any]:
    """In a simultaneous round `turn` is a sorted list, and `step` is the first turn's."""
    round, turns = harness.inspector.current_round, harness.game.world.flow.turns
    names = sorted(turn.name if round and round.entities == "players" else turn.entity_id for turn in turns)
    at_once = round is not None and round.order.word == "simultaneous"
    return {
        "round": round and round.id,
        "step": turns[0].active if turns else None,
        "turn": names if at_once else next(iter(names), None),
    }


def _plain(data: Any) -> Any:
    """An extension's state as nodes, so that a path may end at any container or go on into it."""
    if isinstance(data, tuple | list):
        parts = [_plain(part) for part in data]
        return _ValueNode(
            [part.value for part in parts], {str(index): part for index, part in enumerate(parts)}
        )
    if isinstance(data, dict):
        fields = {str(key): _plain(part) for key, part in data.items()}
        return _ValueNode({key: part.value for key, part in fields.items()}, fields)
    return _ValueNode(data)


def _player(harness: Harness, player: Player) -> dict[str, Any]:
    view = harness.game.view(player.id)
    you, seen = view["you"], dict(harness.inspector.players_seen(player))
    shown = {
        name: [*seen[other].position] if other in seen else None for name, other in harness.players.items()
    }
    by_id = harness.game.world.players
    reasons = {one["verb"]: one["reason"] for one in you["prospects"] if "reason" in one}
    verbs = [one.verb for one in harness.game.spec.interactions]
    hud = {line["label"]: _ValueNode(line["value"]) for line in you["hud"]}
    return {
        "state": _state(harness, player.state),
        "teamId": player.team_id,
        "roster": lambda: {entry["name"]: entry["teamId"] for entry in harness.game.roster(player.id)},
        "code": you.get("code"),
        "color": you["color"],
        "objective": you["objective"] and you["objective"]["text"],
        "x": player.x,
        "y": player.y,
        "stale": player.stale,
        "finished": player.finished,
        "punches": [punch.zone_id for punch in run.punches]
        if (run := harness.game.world.run_of(player))
        else [],
        "sees": _ValueNode(_names(seen), shown),
        "zones": sorted(zone["id"] for zone in view["zones"] if "made" not in zone),
        "madeZones": [zone["label"] for zone in view["zones"] if "made" in zone],
        "inside": sorted(
            harness.inspector.made_zones[id].name if id in harness.inspector.made_zones else id
            for id in player.stays
        ),
        "items": sorted(item["kind"] for item in view["items"]),
        "markers": sorted(marker["label"] for marker in view.get("markers", ())),
        "holds": sorted(hold["verb"] for hold in you.get("holds", ())),
        "offers": sorted(offer["verb"] for offer in you["offers"]),
        "closeCalls": _names(by_id[id] for offer in you["offers"] for id in offer.get("closeCalls", ())),
        "reasons": _ValueNode(reasons, {verb: reasons.get(verb) for verb in verbs}),
        "askedBy": _names(by_id[c["initiatorId"]] for c in you["claims"] if c["targetId"] == player.id),
        "inventory": sorted(item["kind"] for item in you["inventory"]),
        "cards": _cards(card for hand in you.get("hands", ()) for card in hand["cards"]),
        "drawn": _cards(
            card for hand in you.get("hands", ()) if "drawn" in hand for card in hand["drawn"]["cards"]
        ),
        "choices": {
            offer["verb"]: {
                param["id"]: [choice["label"] for choice in param["choices"]]
                for param in offer.get("params", ())
            }
            for offer in you["offers"]
        },
        "hud": _ValueNode(list(hud), hud),
        "step": turn["step"] if (turn := you.get("turn")) else None,
        "prompt": turn["prompt"] if turn else None,
        "panels": lambda: [panel["id"] for panel in harness.game.displays(player.id).get("panels", ())],
        "toasts": harness.toasts[player.id],
        "notices": harness.notices[player.id],
    }


def _cards(cards: Iterable[Card]) -> _ValueNode:
    """The cards' ids in alphabetical order, with `count` for how many there are."""
    ids = sorted(card["id"] for card in cards for _ in range(card["count"]))
    return _ValueNode(ids, {"count": len(ids)})


def _items(harness: Harness, kind: str) -> dict[str, int]:
    holders = [item.holder_id for item in harness.game.world.items.values() if item.kind == kind]
    return {"inWorld": holders.count(None), "held": len(holders) - holders.count(None)}


def _state(harness: Harness, state: State) -> _StateNode:
    return _StateNode(state.get, harness.state_keys)


def _names(players: Iterable[Player]) -> list[str]:
    return sorted({player.id: player.name for player in players}.values())


def _shown(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
