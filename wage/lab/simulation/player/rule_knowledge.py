"""What everyone knows from the briefing, inferred once from the ruleset."""

from wage.engine.compiled_rules import Rulebook
from wage.engine.expressions.filters import is_related
from wage.engine.expressions.values import Lit
from wage.engine.interactions.verbs import Verb
from wage.engine.mechanics.display_rules import Objective
from wage.engine.rounds.turns import PASS
from wage.engine.rules.actions.items import DropItem, GiveItem
from wage.engine.rules.actions.state import SetState
from wage.engine.rules.conditions import events
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.lab.simulation.player.objectives import Arrow
from wage.lab.simulation.player.threats import touches_of
from wage.ruleset import Spec
from wage.ruleset.schema.model import Model
from wage.ruleset.schema.registry import Action

_MERE_WORDS = ("log", "send_event")


class Lore:
    def __init__(self, book: Rulebook) -> None:
        self.touches = touches_of(book.spec)
        self.hostile = [touch for touch in self.touches if not touch.is_friendly]
        steps = (step for round in book.spec.rounds for step in round.steps)
        awaited = {PASS, *(verb for step in steps if step.blocking for verb in step.verbs)}
        self.buttons = [
            v for v in book.verbs.values() if v.spec.trigger == "manual" and v.name not in awaited
        ]
        """Those that are pressed when they light up, and not because a turn waits for them."""
        self.sacrifices = {verb.name for verb in self.buttons if _is_sacrifice(book.spec, verb)}
        """The verbs that only cost whoever uses them: dropping, handing over, giving up."""
        self.errands = [verb for verb in book.verbs.values() if verb.target in ("worldItem", "zone")]
        objectives = list(zip(book.looks.objectives, book.spec.objectives, strict=True))
        self._arrows = {
            id(one): Arrow(written.navigation.target) for one, written in objectives if written.navigation
        }
        self._for_anyone = {
            id(one)
            for one, written in objectives
            if not any(test.key and test.key.startswith("state.") for test in written.when)
        }

    def arrow_of(self, objective: Objective) -> Arrow:
        return self._arrows[id(objective)]

    def is_held(self, play: Play, player: Player) -> bool:
        """Whether someone's own state leaves them nothing to do and nothing to fear: frozen, say, or out."""
        if player.state.get("alive") is False:
            return True
        if id(play.book.looks.objective(play, player)) in self._for_anyone:
            return False
        if not self.touches or any(verb.is_for(play, player) for verb in self.errands):
            return False
        others = [other for other in play.players if other is not player]
        return not any(
            any(touch.is_open_to(play, player, other) for touch in self.touches)
            or (
                is_related("different", player, other)
                and any(touch.may_come(play, other, player) for touch in self.hostile)
            )
            for other in others
        )


def _is_sacrifice(spec: Spec, verb: Verb) -> bool:
    if verb.target in ("worldItem", "zone") or (
        verb.target == "player" and verb.spec.team_relation != "same"
    ):
        return False
    effects = [
        part
        for rule in spec.rules
        if any(_is_use_of(verb, part) for _, part in rule.when.walk())
        for action in rule.do
        for _, part in action.walk()
        if isinstance(part, Action) and part.kind not in _MERE_WORDS
    ]
    gains = any(part.kind in ("increment_state", "transfer", "spawn_item") for part in effects)
    return not gains and any(map(_is_a_loss, effects))


def _is_use_of(verb: Verb, part: Model) -> bool:
    return isinstance(part, events.Interaction) and part.verb == verb.name


def _is_a_loss(action: Action) -> bool:
    if isinstance(action, SetState):
        is_out = action.key == "alive" and isinstance(action.value, Lit) and action.value.lit is False
        return is_out and action.target.word == "same"
    return isinstance(action, DropItem | GiveItem) and action.from_.word == "same"
