"""Choosing a role, a team or a setting once, and keeping to it."""

from random import Random

from wage.engine.state.world import Player
from wage.lab.simulation.player.verb_effects import TEAM, Write
from wage.lab.simulation.player.verb_purposes import Button, Purpose
from wage.ruleset.schema.registry import VARIES


class RoleChoices:
    """A choice is made again only if the game changes what was chosen, as at the start of a new round."""

    def __init__(self, buttons: list[Button], rng: Random) -> None:
        self._rng = rng
        self._options: dict[str, list[tuple[str, Write]]] = {}  # by the key that the verbs set
        for button in buttons:
            if button.purpose is Purpose.ROLE and button.write:
                self._options.setdefault(button.write.key, []).append((button.verb.verb, button.write))
        self._wanted: dict[str, str] = {}  # by key: the verb that they have yet to press
        self._settled: dict[str, object] = {}  # by key: the value that they are content with
        self._pressed: dict[str, str] = {}  # by key: the verb whose result they have yet to see

    def review(self, me: Player, pending_verbs: set[str]) -> None:
        """Call at each look, with the verbs whose presses have yet to take effect."""
        for key, options in self._options.items():
            value = me.team_id if key == TEAM else me.state.get(key.removeprefix("state."))
            if key in self._pressed:
                if self._pressed[key] not in pending_verbs:
                    self._settled[key] = value
                    del self._pressed[key]
            elif key not in self._settled or self._settled[key] != value:
                self._settled[key] = value
                self._wanted.pop(key, None)
                if verb := self._choose(key, options, value):
                    self._wanted[key] = verb

    def wants(self, verb: str) -> bool:
        return verb in self._wanted.values()

    def note_press(self, button: Button) -> None:
        if button.purpose is Purpose.ROLE and button.write:
            self._pressed[button.write.key] = self._wanted.pop(button.write.key)

    def _choose(self, key: str, options: list[tuple[str, Write]], value: object) -> str | None:
        """One of the verbs at random, or None to stay as they are."""
        verb, write = self._rng.choice(options)
        values = [one.value.constant for _, one in options]
        # People stay on the team that they were dealt, unless it is only where they wait to choose.
        if key == TEAM and value is not None and (len(values) == 1 or value in values or VARIES in values):
            return None
        is_a_toggle = write.value.kind in ("not", "if")
        return None if write.value.constant == value or (is_a_toggle and self._rng.random() < 0.5) else verb
