"""Working out an undo or a redo while the game goes on."""

import logging
from collections.abc import Iterable, Iterator

from wage.journal import Recorder, Revision, StorageError
from wage.journal.reader import steps_after
from wage.journal.records import StepRecord
from wage.refusal import Refusal, RefusalCode
from wage.server.common.time_slicing import run_in_slices
from wage.server.storage.journaled_game import JournaledGame

log = logging.getLogger(__name__)

_TRIES = 3


async def prepare_revision(journal: JournaledGame, seq: int, *, undone: bool) -> Revision:
    """A revision that has just caught up with the game. Use it before the next `await`."""
    recorder = journal.recorder
    for _ in range(_TRIES):
        timeline = recorder.timeline
        revision = Revision(timeline, seq, undone=undone)
        # A co-host's undo, or a failed write, puts another timeline in this one's place.
        while recorder.timeline is timeline:
            if journal.recorder is not recorder:
                raise other_game()
            if revision.seq == recorder.seq:
                return revision
            await _catch_up(journal, recorder, revision)
    raise Refusal(RefusalCode.BUSY, "The game kept changing while that was worked out. Try again.")


def other_game() -> Refusal:
    return Refusal(RefusalCode.OTHER_GAME, "The session has moved on to another game.")


async def _catch_up(journal: JournaledGame, recorder: Recorder, revision: Revision) -> None:
    seq, is_recent = revision.seq, recorder.step_after(revision.seq) is not None
    steps: Iterable[StepRecord | None] = iter(lambda: recorder.step_after(revision.seq), None)
    if not is_recent:
        steps = steps_after(await journal.read(), seq)
    try:
        await run_in_slices(_retracing(revision, steps))
    except Refusal:
        raise
    except Exception:
        log.exception("Session %s: the game failed while it was played again", journal.code)
        raise Refusal(RefusalCode.GAME_FAULT, "The game failed on that, and is as it was before.") from None
    if revision.seq == seq and not is_recent:
        raise StorageError("The journal is shorter than the game")


def _retracing(revision: Revision, steps: Iterable[StepRecord | None]) -> Iterator[None]:
    for step in steps:
        if step is not None:
            revision.retrace(step)
        yield
