"""Taking one's turn: a pause for thought, and then what a bot would do."""

from random import Random

from msgspec.structs import replace

from wage.engine import inputs
from wage.engine.bots.turns import suggestion
from wage.engine.mechanics.challenges import printed_code
from wage.engine.rounds.turns import active_step
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.geo import XY

_THINKING_SECONDS = (2, 8)


class Wits:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._question: object = None  # the decision that they are thinking about
        self._ready = 0

    def destination(self, play: Play, me: Player) -> XY | None:
        turn = active_step(play, play.turn_of(me.id))
        return turn.step.destination(turn, me) if turn else None

    def move(self, play: Play, me: Player) -> inputs.Act | None:
        """What they press this second, from where they now stand."""
        turn, now = active_step(play, play.turn_of(me.id)), play.world.tick
        if turn is None:
            return None
        if (question := (turn.key, turn.uses)) != self._question:
            # Nobody muses while a short clock runs out.
            seconds = min(self._chance.randint(*_THINKING_SECONDS), turn.step.timeout_ms // 2000)
            self._question, self._ready = question, now + seconds
        act = suggestion(play, me) if now >= self._ready else None
        return act and replace(act, answer=_answer(play, me, act))


def _answer(play: Play, me: Player, act: inputs.Act) -> str | None:
    """To the challenge of the zone that they are in, which is beyond a bot."""
    verb = play.book.verbs.get(act.verb)
    for zone, _ in verb.targets(play, me) if verb and verb.target == "zone" else ():
        if isinstance(zone, Zone) and act.target_id in (None, zone.id):
            answers = zone.spec.challenge.answers if zone.spec.challenge else ()
            return answers[0] if answers else printed_code(play, zone)
    return None
