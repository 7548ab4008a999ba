"""Taking one's turn: a pause for thought, and then what a bot would do."""

from random import Random

from msgspec.structs import replace

from wage.engine import inputs
from wage.engine.inspector import Inspector
from wage.engine.state.layout import Zone
from wage.engine.state.world import Player

_THINKING_SECONDS = (2, 8)


class TurnTaking:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._decision_key: object = None  # the decision that they are thinking about
        self._ready = 0

    def move(self, inspector: Inspector, me: Player) -> inputs.Act | None:
        """What they press this second, from where they now stand."""
        decision = inspector.pending_decision(me)
        if decision is None:
            return None
        now = inspector.tick
        if decision.key != self._decision_key:
            # Think for at most half of the step's timeout.
            seconds = min(self._rng.randint(*_THINKING_SECONDS), decision.timeout_ms // 2000)
            self._decision_key, self._ready = decision.key, now + seconds
        act = inspector.suggested_act(me) if now >= self._ready else None
        if act is None or (zone := _target_zone(inspector, me, act)) is None:
            return act
        challenge = zone.spec.challenge
        if challenge and challenge.photo and inspector.verbs[act.verb].challenge:
            return replace(act, target_id=zone.id, photo_id=f"{me.id} {now}")
        # `suggested_act` does not supply the answer to the zone's challenge.
        answers = challenge.answers if challenge else ()
        return replace(act, answer=answers[0] if answers else inspector.printed_code(zone))


def _target_zone(inspector: Inspector, me: Player, act: inputs.Act) -> Zone | None:
    verb = inspector.verbs.get(act.verb)
    for zone, _ in inspector.targets_in_reach(me, act.verb) if verb and verb.target == "zone" else ():
        if isinstance(zone, Zone) and act.target_id in (None, zone.id):
            return zone
    return None
