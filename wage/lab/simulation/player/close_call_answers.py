"""Being touched, and answering close calls truthfully."""

from collections.abc import Iterator
from random import Random

from wage.engine import inputs
from wage.engine.state.world import Claim

_ANSWER_SECONDS = 2, 5
_STOP_SECONDS = 2  # long enough for the question to arrive
_REMEMBERED_SECONDS = 10
_DENY_CHANCE = 0.5  # The rest of those who were not touched ignore the question.


class CloseCallAnswers:
    def __init__(self, player_id: str, rng: Random) -> None:
        self._id, self._rng = player_id, rng
        self._touched_at: dict[str, int] = {}  # by who did it
        self._stopped_until = -1
        self._answers: list[tuple[int, inputs.Act]] = []

    def feel_touch(self, by_id: str, now: int) -> None:
        self._touched_at[by_id] = now
        self._stopped_until = max(self._stopped_until, now + _STOP_SECONDS)

    def has_stopped(self, now: int) -> bool:
        """Whether they stand and look at their phone, as briefings tell whoever is touched to do."""
        return now <= self._stopped_until

    def ask(self, claim: Claim, now: int) -> None:
        touched_at = self._touched_at.get(claim.initiator_id)
        due = now + self._rng.randint(*_ANSWER_SECONDS)
        if touched_at is not None and now - touched_at <= _REMEMBERED_SECONDS:
            self._answers.append((due, inputs.Act(self._id, "confirm", claim_id=claim.id)))
            self._stopped_until = max(self._stopped_until, due)
        elif self._rng.random() < _DENY_CHANCE:
            self._answers.append((due, inputs.Act(self._id, "deny", claim_id=claim.id)))

    def due(self, now: int) -> Iterator[inputs.Act]:
        answers, self._answers = self._answers, [one for one in self._answers if one[0] > now]
        return (act for due, act in answers if due <= now)
