"""The simulated host's verdicts on photos."""

from collections.abc import Iterator
from random import Random

from wage.engine import inputs
from wage.engine.state.world import World

_JUDGED_AFTER_MS = 20_000
_REJECTION_CHANCE = 0.1


def verdicts(world: World, rng: Random) -> Iterator[inputs.Correct]:
    """For the photos that have waited long enough, or for all once the game is over."""
    for photo in list(world.photos.values()):
        is_due = world.status == "ended" or world.elapsed_ms - photo.sent_ms >= _JUDGED_AFTER_MS
        if photo.status == "waiting" and is_due:
            yield inputs.Correct("judge", {"photoId": photo.id, "accept": rng.random() >= _REJECTION_CHANCE})
