"""The step in which a player acts."""

from typing import Any

from wage.engine import inputs
from wage.engine.mechanics.challenges import printed_code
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
    zone = stage.game.play.layout.zone(zone_id)
    if zone is None or (code := printed_code(stage.game.play, zone)) is None:
        raise Failure(f"no zone {quoted(zone_id)} with a printed code", "act", "scan")
    return code


def target_id(stage: Rehearsal, player: Player, verb_name: str, target: str, *route: str) -> str:
    """A name, a zone's id, or an item kind: one that is held, or the nearest, as the verb has it."""
    play, players = stage.game.play, stage.players
    sort = play.book.verbs[verb_name].target if verb_name in play.book.verbs else None
    if target in play.book.item_types and sort in ("worldItem", "heldItem"):
        lying = [item for item, _ in play.items_around(player.position or (0.0, 0.0))]
        held = play.held_by(player.id)
        items = [*held, *lying] if sort == "heldItem" else [*lying, *held]
        return next((item.id for item in items if item.kind == target), target)
    names = [*players, *play.layout.zones, *play.book.item_types]
    return players[target].id if target in players else _known(target, [*names, *stage.departed], route)


def _known(target: str, names: list[str], route: tuple[str, ...]) -> str:
    if target not in names:
        raise Failure(f"no player, zone or item kind {quoted(target)}{advice(target, names)}", *route)
    return target
