"""A copy of a journal that names nobody and lies nowhere, and still plays the same game."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec import msgpack
from msgspec.structs import replace

from wage.engine import GM, Game, inputs
from wage.engine.inspector import Inspector
from wage.journal import JournalError, Recorder, Recovery, Revision
from wage.journal.frames import PREAMBLE, frame, frames
from wage.journal.playback import new_game
from wage.journal.reader import Reader
from wage.journal.records import Entry, Header, Mask, Step, entry_for
from wage.refusal import Refusal
from wage.results.pseudonyms import Disguise

_STEPS_IN_A_COMMIT = 1000


class NotAnonymous(JournalError):
    def __init__(self) -> None:
        super().__init__(
            "This game cannot be anonymised: its rules depend on a name or on typed text, "
            "and it comes out differently without them."
        )


def anonymise(data: bytes, aliases: dict[str, str] | None = None) -> bytes:
    """`aliases` are names by player id, and are added to. Any flaw but a torn tail is a `JournalError`."""
    original = Recovery(data)
    disguise = Disguise(original.header.ruleset, {} if aliases is None else aliases)
    steps = _disguised(original, disguise, _inputs_to_come(data))
    header = replace(original.header, created_at=0, ruleset=disguise.ruleset)
    try:
        recorder = Recorder(new_game(header))
        written = b"".join(_recorded(recorder, steps))
    except (JournalError, Refusal):
        raise NotAnonymous from None
    if _outcome(recorder.game) != _outcome(original.game):
        raise NotAnonymous
    return _with_header(written, header)


def _disguised(
    original: Recovery, disguise: Disguise, ahead: Iterator[inputs.Input | None]
) -> dict[int, Step]:
    """By their old `seq`. Only the last of the lobby's fixes stay: the rest may be the way from home."""
    steps: dict[int, Step] = {}
    approaches = defaultdict[str, list[int]](list)

    def forget(player_ids: Iterable[str]) -> None:
        for player_id in [*player_ids]:
            for seq in approaches.pop(player_id, ()):
                del steps[seq]

    for step in original:
        game = original.game
        game.drain()
        if isinstance(step, Mask):
            steps[original.seq] = step
        elif isinstance(step, Entry):
            given = step.input
            steps[original.seq] = entry_for(disguise.input(given, game), step.at_ms)
            in_lobby = game.world.status == "lobby"
            if in_lobby and isinstance(given, inputs.Fix | inputs.Move):
                if game.world.players[given.player_id].fixes.verdict in ("good", "jumped"):
                    forget([given.player_id])
                approaches[given.player_id].append(original.seq)
            elif in_lobby and isinstance(given, inputs.Leave | inputs.Anchor):
                forget([given.player_id] if isinstance(given, inputs.Leave) else approaches)
        if isinstance(step, Step) and Inspector(game).has_extensions and (coming := next(ahead, None)):
            disguise.expect(coming, game)
    return steps


def _inputs_to_come(data: bytes) -> Iterator[inputs.Input | None]:
    """For each step, the input of the one after it."""
    steps = (record for commit in Reader(data) for record in commit if isinstance(record, Step))
    return (None if isinstance(step, Mask) else step.input for step in islice(steps, 1, None))


def _recorded(recorder: Recorder, steps: dict[int, Step]) -> Iterator[bytes]:
    renumbered = {seq: place for place, seq in enumerate(steps, start=1)}
    taken = list(steps.values())
    for step in taken:
        if isinstance(step, Mask):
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
    view = game.view(GM)
    return [view["tick"], view["result"], view["scoreboard"]]


def _with_header(written: bytes, header: Header) -> bytes:
    """The recorder's own has today's date in it."""
    _, end, _ = next(frames(written))
    return PREAMBLE + frame(msgpack.encode(header)) + written[end:]
