"""The step in which a player acts."""

from typing import Any

from wage.engine import inputs
from wage.engine.state.world import Player
from wage.lab.scenarios.harness import Harness, StepFailure
from wage.lab.scenarios.steps import Step, step
from wage.ruleset.errors.problems import advice, quoted
from wage.ruleset.schema.model import Model


class ActFields(Model):
    who: str
    verb: str
    target: str | None = None
    answer: str | None = None
    scan: str | None = None
    """A zone whose printed code to give as the answer."""
    code_of: str | None = None
    """A player whose code to give as the answer."""
    params: dict[str, Any] = {}
    photo: bool = False
    """Send a photo for the zone that is the `target`, or else for one that the player is in."""


Deed = ActFields  # The name that this was released under.


@step("act")
class Act(Step):
    act: ActFields

    def play(self, harness: Harness) -> None:
        fields, player = self.act, harness.player(self.act.who)
        answer = fields.answer if fields.scan is None else _code_of(harness, fields.scan)
        target = fields.target and target_id(harness, player, fields.verb, fields.target, "act", "target")
        if fields.code_of is not None:
            answer = harness.inspector.player_code(harness.player(fields.code_of))
        photo_id = None
        if fields.photo:
            here = (one.id for one, _ in harness.inspector.targets_in_reach(player, fields.verb))
            target, photo_id = target or next(here, None), f"photo {harness.timeline.seq + 1}"
        params = {key: _as_param(given) for key, given in fields.params.items()}
        harness.apply(inputs.Act(player.id, fields.verb, target, None, answer, params, photo_id))
        if harness.inspector.is_by_code(fields.verb) and harness.game.world.answered_wrongly:
            raise harness.inspector.wrong_code(player)


@step("cancel")
class Cancel(Step):
    cancel: str
    """The player who cancels their hold."""

    def play(self, harness: Harness) -> None:
        player = harness.player(self.cancel)
        hold = harness.game.world.holds.get(player.id)
        harness.apply(inputs.Act(player.id, "deny", claim_id=hold.id if hold else "no hold"))


def _as_param(given: Any) -> Any:
    """A spot may be written `[x, y]`, as a scenario's other positions are."""
    is_pair = isinstance(given, list) and len(given) == 2
    return {"x": given[0], "y": given[1]} if is_pair else given


def _code_of(harness: Harness, zone_id: str) -> str:
    zone = harness.inspector.zones.get(zone_id)
    if zone is None or (code := harness.inspector.printed_code(zone)) is None:
        raise StepFailure(f"no zone {quoted(zone_id)} with a printed code", "act", "scan")
    return code


def target_id(harness: Harness, player: Player, verb_name: str, target: str, *route: str) -> str:
    """Resolve a player's name, a zone's id or an item kind (held or nearest, to suit the verb) to an id."""
    inspector, players = harness.inspector, harness.players
    item_kinds = [item_type.kind for item_type in harness.game.spec.item_types]
    sort = verb.target if (verb := inspector.verbs.get(verb_name)) else None
    if target in item_kinds and sort in ("worldItem", "heldItem"):
        lying = inspector.items_by_distance(player.position or (0.0, 0.0))
        held = inspector.inventory(player)
        items = [*held, *lying] if sort == "heldItem" else [*lying, *held]
        return next((item.id for item in items if item.kind == target), target)
    names = [*players, *inspector.zones, *inspector.made_zones, *item_kinds]
    return players[target].id if target in players else _known(target, [*names, *harness.departed], route)


def _known(target: str, names: list[str], route: tuple[str, ...]) -> str:
    if target not in names:
        raise StepFailure(f"no player, zone or item kind {quoted(target)}{advice(target, names)}", *route)
    return target
