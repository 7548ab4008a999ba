"""The replay of a long game, in parts that each start from a keyframe."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Self

from msgspec import Struct

from wage.engine.state.world import TICK_MS
from wage.journal import CorrectedReplay, Damage
from wage.journal.keyframes import KeyframeName, state_in
from wage.journal.playback import new_game
from wage.journal.reader import JournalReader, steps_after
from wage.journal.records import TickMark, steps_in
from wage.journal.timeline import Timeline
from wage.results.progress import PROGRESS
from wage.results.replay_data import ReplayData
from wage.results.results_cache import KeptResults, tallied

MAX_WHOLE_TICKS = 3 * 3600

# A part ends at its second keyframe, or at its first if that is this far on.
_LONG_PART_TICKS = 3600


class Part(Struct):
    """One part of a game, and what is needed to play it."""

    starts: list[int]
    """The first tick of each of the game's parts."""
    index: int
    undone: frozenset[int]
    first_seq: int
    keyframe: bytes | None = None
    """The state at its first tick."""

    @classmethod
    def containing(cls, tick: int, kept: KeptResults, keyframes: Sequence[KeyframeName]) -> Self | None:
        """None if the game is to be shown whole."""
        last_tick = kept.results.elapsed_ms // TICK_MS
        firsts = [one for one in _first_of_each_part(keyframes) if one.tick < last_tick]
        if last_tick <= MAX_WHOLE_TICKS or not firsts or not kept.is_divisible:
            return None
        starts = [0, *(one.tick for one in firsts)]
        index = bisect_right(starts, tick) - 1
        return cls(starts, index, kept.undone, firsts[index - 1].seq if index else 0)


def _first_of_each_part(keyframes: Sequence[KeyframeName]) -> Iterator[KeyframeName]:
    tick, has_passed_one = 0, False
    for one in keyframes:
        has_passed_one = not has_passed_one and one.tick - tick < _LONG_PART_TICKS
        if not has_passed_one:
            tick = one.tick
            yield one


def find_part(data: bytes, tick: int) -> tuple[Part, KeptResults] | None:
    """For a journal of which nothing is kept, and which is therefore played to its end."""
    reader, ticks = JournalReader(data), 0
    with suppress(Damage):
        for records in reader:
            ticks += sum(steps_in(record) for record in records if isinstance(record, TickMark))
            if ticks > MAX_WHOLE_TICKS:
                break
    if ticks <= MAX_WHOLE_TICKS or (found := tallied(data)) is None:
        return None
    if (part := Part.containing(tick, found.kept, [one.name for one in found.keyframes])) is None:
        return None
    part.keyframe = next((one.data for one in found.keyframes if one.name.seq == part.first_seq), None)
    return part, found.kept


def read_part(data: bytes, part: Part, last_tick: int) -> ReplayData:
    """If the keyframe cannot be used, this plays from the game's start."""
    header = JournalReader(data).header
    timeline = Timeline(new_game(header))
    if state := state_in(part.keyframe, data, timeline.game):
        timeline.game.restore(state.state)
        timeline.seq = state.seq
    timeline.undone = part.undone
    history, first = ReplayData(header, timeline.game), timeline.game.world.tick
    if state:
        history.begin_at(state.follower)
    is_last = part.index + 1 == len(part.starts)
    last = last_tick if is_last else part.starts[part.index + 1]
    steps = filter(None, steps_after(data, timeline.seq))
    for seq, entry, fate in CorrectedReplay.onwards(timeline, steps):
        history.take(seq, entry, fate)
        if isinstance(entry, TickMark):
            tick = timeline.game.world.tick
            PROGRESS.report(min(1, (tick - first) / max(1, last - first)))
            if tick >= last and not is_last:
                break
    history.conclude()
    return history
