"""The step in which a player acts."""

from typing import Any

from wage.engine import inputs
from wage.engine.state.world import Player
from wage.lab.scenarios.harness import Failure, Rehearsal
from wage.lab.scenarios.steps import Step, step
from wage.ruleset.errors.problems import advice, quoted
from wage.ruleset.schema.model import Model


class Deed(Model):
    who: str
    verb: str
    target: str | None = None
    answer: str | None = None
    scan: str | None = None
    """A zone whose printed code to give as the answer."""
    params: dict[str, Any] = {}


@step("act")
class Act(Step):
    act: Deed

    def play(self, stage: Rehearsal) -> None:
        deed, player = self.act, stage.player(self.act.who)
        answer = deed.answer if deed.scan is None else _code_of(stage, deed.scan)
        target = deed.target and target_id(stage, player, deed.verb, deed.target, "act", "target")
        stage.apply(inputs.Act(player.id, deed.verb, target, None, answer, deed.params))


def _code_of(stage: Rehearsal, zone_id: str) -> str:
    zone = stage.inspector.zones.get(zone_id)
    if zone is None or (code := stage.inspector.printed_code(zone)) is None:
        raise Failure(f"no zone {quoted(zone_id)} with a printed code", "act", "scan")
    return code


def target_id(stage: Rehearsal, player: Player, verb_name: str, target: str, *route: str) -> str:
    """A name, a zone's id, or an item kind: one that is held, or the nearest, as the verb has it."""
    inspector, players = stage.inspector, stage.players
    item_kinds = [item_type.kind for item_type in stage.game.spec.item_types]
    sort = verb.target if (verb := inspector.verbs.get(verb_name)) else None
    if target in item_kinds and sort in ("worldItem", "heldItem"):
        lying = inspector.items_by_distance(player.position or (0.0, 0.0))
        held = inspector.inventory(player)
        items = [*held, *lying] if sort == "heldItem" else [*lying, *held]
        return next((item.id for item in items if item.kind == target), target)
    names = [*players, *inspector.zones, *item_kinds]
    return players[target].id if target in players else _known(target, [*names, *stage.departed], route)


def _known(target: str, names: list[str], route: tuple[str, ...]) -> str:
    if target not in names:
        raise Failure(f"no player, zone or item kind {quoted(target)}{advice(target, names)}", *route)
    return target
