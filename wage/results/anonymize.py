"""A copy of a journal with names and the venue's location removed, which still replays the same game."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec import msgpack
from msgspec.structs import replace

from wage.engine import GM, Game, inputs
from wage.engine.inspector import Inspector
from wage.i18n import tr
from wage.journal import JournalError, Recorder, Recovery, Revision
from wage.journal.frames import PREAMBLE, frame, frames
from wage.journal.playback import new_game
from wage.journal.reader import JournalReader
from wage.journal.records import Header, InputRecord, StepRecord, TickRun, UndoRecord, entry_for
from wage.refusal import Refusal
from wage.results.pseudonyms import Pseudonyms

_STEPS_IN_A_COMMIT = 1000


class NotAnonymous(JournalError):
    """The game comes out differently once its names and typed text are replaced."""

    def __init__(self) -> None:
        super().__init__(
            tr(
                "This game cannot be anonymised: its rules depend on a name or on typed text, and it comes "
                "out differently without them."
            )
        )


def anonymise(data: bytes, aliases: dict[str, str] | None = None) -> bytes:
    """An anonymous copy of a journal. Raises `JournalError` for any flaw but a torn tail.

    `aliases` maps player ids to pseudonyms, and is added to, so that several games can share it.
    """
    original = Recovery(data)
    pseudonyms = Pseudonyms(original.header.ruleset, {} if aliases is None else aliases)
    steps = _anonymised_steps(original, pseudonyms, _next_inputs(data))
    header = replace(original.header, created_at=0, ruleset=pseudonyms.ruleset)
    try:
        recorder = Recorder(new_game(header))
        written = b"".join(_recorded(recorder, steps))
    except (JournalError, Refusal):
        raise NotAnonymous from None
    if _outcome(recorder.game) != _outcome(original.game):
        raise NotAnonymous
    return _with_header(written, header)


def _anonymised_steps(
    original: Recovery, pseudonyms: Pseudonyms, ahead: Iterator[inputs.Input | None]
) -> dict[int, StepRecord]:
    """The anonymised steps, by original `seq`.

    Only each player's last fixes in the lobby are kept, since earlier ones may show the way from home.
    """
    steps: dict[int, StepRecord] = {}
    lobby_fixes = defaultdict[str, list[int]](list)

    def forget(player_ids: Iterable[str]) -> None:
        for player_id in [*player_ids]:
            for seq in lobby_fixes.pop(player_id, ()):
                del steps[seq]

    for step in original:
        game = original.game
        game.drain()
        if isinstance(step, UndoRecord):
            steps[original.seq] = step
        elif isinstance(step, TickRun):
            steps.update(enumerate(step.ticks(), start=original.seq - step.count + 1))
        elif isinstance(step, InputRecord):
            given = step.input
            steps[original.seq] = entry_for(pseudonyms.input(given, game), step.at_ms)
            in_lobby = game.world.status == "lobby"
            if in_lobby and isinstance(given, inputs.Fix | inputs.Move):
                if game.world.players[given.player_id].fixes.verdict in ("good", "jumped"):
                    forget([given.player_id])
                lobby_fixes[given.player_id].append(original.seq)
            elif in_lobby and isinstance(given, inputs.Leave | inputs.Anchor):
                forget([given.player_id] if isinstance(given, inputs.Leave) else lobby_fixes)
        if isinstance(step, StepRecord) and Inspector(game).has_extensions and (coming := next(ahead, None)):
            pseudonyms.expect(coming, game)
    return steps


def _next_inputs(data: bytes) -> Iterator[inputs.Input | None]:
    """For each step, the input of the one after it."""
    steps = (record for commit in JournalReader(data) for record in commit if isinstance(record, StepRecord))
    return (None if isinstance(step, UndoRecord) else step.input for step in islice(steps, 1, None))


def _recorded(recorder: Recorder, steps: dict[int, StepRecord]) -> Iterator[bytes]:
    renumbered = {seq: place for place, seq in enumerate(steps, start=1)}
    taken = list(steps.values())
    for step in taken:
        if isinstance(step, UndoRecord):
            revision = Revision(recorder.timeline, renumbered[step.seq], undone=step.on)
            for earlier in taken[revision.seq : recorder.seq]:
                revision.retrace(earlier)
            recorder.revise(revision, step.at_ms)
        elif refusal := recorder.apply([step.input], step.at_ms):
            raise refusal
        recorder.game.drain()
        if recorder.seq % _STEPS_IN_A_COMMIT == 0:
            yield _commit(recorder)
    yield _commit(recorder)


def _commit(recorder: Recorder) -> bytes:
    commit = recorder.take()
    recorder.confirm(commit)
    return commit.data


def _outcome(game: Game) -> list[object]:
    view = game.view(GM, translatable=True)
    return [view["tick"], view["result"], view["scoreboard"]]


def _with_header(written: bytes, header: Header) -> bytes:
    """Replace the header that the recorder wrote, which has today's date in it."""
    _, end, _ = next(frames(written))
    return PREAMBLE + frame(msgpack.encode(header)) + written[end:]
