"""Keyframes: stored states from all through a long game, from which an undo or a part of a replay starts.

A keyframe is only a cache. Its name says where it is in the game, and whether it is outdated.
"""

import re
import zlib
from collections.abc import Collection, Iterable
from typing import NamedTuple, Self

from msgspec import Struct

from wage.engine import Game
from wage.journal.checkpoint import Checkpoint
from wage.journal.timeline import SavedState, SavedTimeline
from wage.release import CODE_HASH, RELEASE

_NAME = re.compile(r"keyframe-(\d+)-(\d+)-(\d+)-(\d+)-(\d+)")


class KeyframeName(NamedTuple):
    game_number: int
    seq: int
    tick: int
    work: int
    stamp: int
    """A hash of WAGE's code, and of which earlier steps were undone."""

    def __str__(self) -> str:
        return "-".join(map(str, ("keyframe", *self)))

    @classmethod
    def among(cls, names: Iterable[str], game_number: int) -> list[Self]:
        """One game's keyframes, in order."""
        found = (cls(*map(int, match.groups())) for name in names if (match := _NAME.fullmatch(name)))
        return sorted(one for one in found if one.game_number == game_number)

    def is_current(self, undone: Collection[int]) -> bool:
        """Whether it is a state of the game as it now stands, with these steps undone."""
        return self.stamp == _stamp(self.seq, undone)


class Keyframe(Struct, frozen=True):
    name: KeyframeName
    data: bytes


class KeyframeOrigin(NamedTuple):
    """The journal that some states come from: its first `size` bytes hold all of their steps."""

    game_number: int
    size: int
    checksum: int
    undone: frozenset[int]
    extensions: dict[str, bytes]

    def keyframe(self, state: SavedState) -> Keyframe:
        name = KeyframeName(
            self.game_number, state.seq, state.tick, state.work, _stamp(state.seq, self.undone)
        )
        saved = SavedTimeline(state, frozenset(), frozenset(), ())
        checkpoint = Checkpoint(RELEASE, self.size, self.checksum, saved, extensions=self.extensions)
        return Keyframe(name, zlib.compress(checkpoint.to_bytes(b""), level=1))


def state_in(keyframe: bytes | None, journal: bytes, game: Game) -> SavedState | None:
    """None if the keyframe is missing or corrupt, other code wrote it, or it does not match the journal."""
    try:
        checkpoint = Checkpoint.of(journal, zlib.decompress(keyframe or b""))
    except zlib.error:
        return None
    return checkpoint.bookmark.at if checkpoint and checkpoint.extensions == game.extension_hashes else None


def _stamp(seq: int, undone: Collection[int]) -> int:
    return zlib.crc32(CODE_HASH + repr(sorted(one for one in undone if one <= seq)).encode())
