"""What simulated players know about the rules, inferred once from the ruleset."""

from wage.engine.expressions.filters import is_related
from wage.engine.inspector import Inspector
from wage.engine.rounds.turns import PASS
from wage.engine.state.world import Player
from wage.geo.region import Disc, Region
from wage.lab.simulation.player.clauses import paths_read
from wage.lab.simulation.player.objectives import ObjectiveArrow
from wage.lab.simulation.player.threats import contacts_of, is_by_touch
from wage.lab.simulation.player.verb_purposes import Purpose, Purposes

_OPEN_GROUND_METERS = 500  # its radius, which is that of a large campus


class RuleKnowledge:
    def __init__(self, inspector: Inspector) -> None:
        spec, verbs = inspector.game.spec, inspector.verbs.values()
        self.contacts = contacts_of(spec)
        self.hostile = [contact for contact in self.contacts if not contact.is_friendly]
        steps = (step for round in spec.rounds for step in round.steps)
        awaited = {PASS, *(verb for step in steps if step.blocking for verb in step.verbs)}
        purposes = Purposes(spec)
        self.buttons = [purposes.button(v) for v in verbs if v.trigger == "manual" and v.verb not in awaited]
        """The manual verbs that are pressed when offered, as opposed to those that a turn waits for."""
        self.touch_buttons = [button for button in self.buttons if is_by_touch(button.verb)]
        self.needs_bodies = bool(self.touch_buttons) or any(
            b.purpose is Purpose.ADMIT_HIT for b in self.buttons
        )
        """Whether any of the play depends on where people truly are."""
        self.sees_the_hidden = self.needs_bodies and all(one.within_meters is None for one in spec.visibility)
        """Whether people spot by eye those whom the map hides. Not if the ruleset says how near that is."""
        is_played_anywhere = inspector.play_region is None and any(verb.by_code for verb in verbs)
        self.open_ground = Region((Disc((0, 0), _OPEN_GROUND_METERS),)) if is_played_anywhere else None
        """Where people wander in a game that they play wherever they happen to meet."""
        for_roles = {button.verb.verb for button in self.buttons if button.purpose is Purpose.ROLE}
        self.place_verbs = [v for v in verbs if v.target in ("worldItem", "zone") and v.verb not in for_roles]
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
