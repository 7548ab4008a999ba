"""What simulated players know about the rules, inferred once from the ruleset."""

from wage.engine.expressions.filters import is_related
from wage.engine.expressions.values import Lit
from wage.engine.inspector import Inspector
from wage.engine.rounds.turns import PASS
from wage.engine.rules.actions.items import DropItem, GiveItem
from wage.engine.rules.actions.state import SetState
from wage.engine.rules.conditions import events
from wage.engine.state.world import Player
from wage.lab.simulation.player.clauses import paths_read
from wage.lab.simulation.player.objectives import ObjectiveArrow
from wage.lab.simulation.player.threats import contacts_of
from wage.ruleset import Spec
from wage.ruleset.schema.interactions import Interaction
from wage.ruleset.schema.model import Model
from wage.ruleset.schema.registry import Action

_MESSAGE_ACTIONS = ("log", "send_event")


class RuleKnowledge:
    def __init__(self, inspector: Inspector) -> None:
        spec, verbs = inspector.game.spec, inspector.verbs.values()
        self.contacts = contacts_of(spec)
        self.hostile = [contact for contact in self.contacts if not contact.is_friendly]
        steps = (step for round in spec.rounds for step in round.steps)
        awaited = {PASS, *(verb for step in steps if step.blocking for verb in step.verbs)}
        self.buttons = [v for v in verbs if v.trigger == "manual" and v.verb not in awaited]
        """The manual verbs that are pressed when offered, as opposed to those that a turn waits for."""
        self.touch_verbs = [verb for verb in self.buttons if verb.close_call]
        """Those for which people touch and then press, even if an option has turned the close calls off."""
        self.sacrifices = {verb.verb for verb in self.buttons if _is_sacrifice(spec, verb)}
        """The verbs that only cost whoever uses them: dropping, handing over, giving up."""
        self.place_verbs = [verb for verb in verbs if verb.target in ("worldItem", "zone")]
        objectives = list(enumerate(spec.objectives))
        self.arrows = {index: ObjectiveArrow(one.navigation) for index, one in objectives if one.navigation}
        """By the index of their objective."""
        self._for_anyone = {
            index
            for index, one in objectives
            if not any(
                path.startswith("same.state.") for test in one.when for path in paths_read(test, "same")
            )
        }

    def is_immobilized(self, inspector: Inspector, player: Player) -> bool:
        """Whether a player's state, such as frozen or out, leaves them nothing to do or to flee from."""
        if player.state.get("alive") is False:
            return True
        if inspector.objective_index(player) in self._for_anyone:
            return False
        if not self.contacts or any(inspector.may_initiate(player, verb.verb) for verb in self.place_verbs):
            return False
        others = [other for other in inspector.game.players if other is not player]
        return not any(
            any(contact.is_open_to(inspector, player, other) for contact in self.contacts)
            or (
                is_related("different", player, other)
                and any(contact.may_ever_threaten(inspector, other, player) for contact in self.hostile)
            )
            for other in others
        )


def _is_sacrifice(spec: Spec, verb: Interaction) -> bool:
    if verb.target in ("worldItem", "zone") or (verb.target == "player" and verb.team_relation != "same"):
        return False
    effects = [
        part
        for rule in spec.rules
        if any(_is_use_of(verb, part) for _, part in rule.when.walk())
        for action in rule.do
        for _, part in action.walk()
        if isinstance(part, Action) and part.kind not in _MESSAGE_ACTIONS
    ]
    gains = any(part.kind in ("increment_state", "transfer", "spawn_item") for part in effects)
    return not gains and any(map(_is_a_loss, effects))


def _is_use_of(verb: Interaction, part: Model) -> bool:
    return isinstance(part, events.Interaction) and part.verb == verb.verb


def _is_a_loss(action: Action) -> bool:
    if isinstance(action, SetState):
        is_out = action.key == "alive" and isinstance(action.value, Lit) and action.value.lit is False
        return is_out and action.target.word == "same"
    return isinstance(action, DropItem | GiveItem) and action.from_.word == "same"
