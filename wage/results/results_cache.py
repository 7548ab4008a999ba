"""What is kept of a game so that its results and its replay need not play it all again."""

import zlib
from typing import Self, cast

from msgspec import DecodeError, Struct, msgpack
from msgspec.structs import replace

from wage.engine import Game
from wage.engine.state.scalars import normalize_number
from wage.i18n.storing import pack, unpack
from wage.journal import Recovery
from wage.journal.keyframes import Keyframe, KeyframeOrigin
from wage.journal.records import Header, RawServerRecord
from wage.journal.timeline import Timeline
from wage.release import CODE_HASH
from wage.results.models import Results
from wage.results.playback import note_companions
from wage.results.progress import PROGRESS
from wage.results.summary import translatable_results_of
from wage.results.tally import Tally


class KeptResults(Struct):
    results: Results
    undone: frozenset[int] = frozenset()
    is_divisible: bool = False
    """Whether a replay can show a part alone. A late fix may change any earlier part of a track."""

    def __post_init__(self) -> None:
        self.results = normalised(self.results)

    @classmethod
    def of(cls, timeline: Timeline, companions: dict[str, list[str]], game_number: int | None) -> Self | None:
        """From a timeline's tally. None if it has none that is exact."""
        tally = timeline.follower
        if not (isinstance(tally, Tally) and tally.is_exact):
            return None
        tally.companions = companions
        has_late_fixes = any(one.route and one.route.has_late_fixes for one in tally.participants.values())
        return cls(translatable_results_of(tally, None, game_number), timeline.undone, not has_late_fixes)

    def to_bytes(self, journal_size: int, checksum: int) -> bytes:
        return _stamp(journal_size, checksum) + zlib.compress(pack(self), level=1)

    @classmethod
    def from_bytes(cls, data: bytes | None, journal: bytes) -> Self | None:
        """None if they are missing or corrupt, other code made them, or the journal has changed."""
        if not (data and data.startswith(stamp := _stamp(len(journal), zlib.crc32(journal)))):
            return None
        try:
            return cast(Self, unpack(zlib.decompress(data[len(stamp) :]), cls))
        except (zlib.error, DecodeError):
            return None


class Tallied(Struct):
    """All that a replay of a whole journal gives to be kept."""

    kept: KeptResults
    keyframes: list[Keyframe] = []


def normalised(results: Results) -> Results:
    """Decoding makes a float of a whole score. This makes it whole again."""
    standings = [replace(row, score=normalize_number(row.score)) for row in results.standings]
    players = [
        one if one.score is None else replace(one, score=normalize_number(one.score))
        for one in results.players
    ]
    return replace(results, standings=standings, players=players)


def new_tally(header: Header, game: Game) -> Tally:
    return Tally(game, header.created_at)


def tallied(data: bytes, game_number: int | None = None) -> Tallied | None:
    """Replay a journal as a server's recovery does. None if it has a flaw, or its tally is not exact."""
    companions: dict[str, list[str]] = {}
    try:
        recovery = Recovery(data, follow=new_tally)
        for record in recovery:
            if record is None:
                recovery.game.drain()
                PROGRESS.report(recovery.sound_size / len(data))
            elif isinstance(record, RawServerRecord):
                note_companions(record, companions)
        timeline = recovery.timeline
        kept = KeptResults.of(timeline, companions, game_number)
    except MemoryError:
        raise
    except Exception:  # `read_results` says what is wrong, and gives all that can still be known.
        return None
    if recovery.sound_size < len(data) or kept is None:
        return None
    extensions = timeline.game.extension_hashes
    origin = KeyframeOrigin(game_number or 0, len(data), zlib.crc32(data), timeline.undone, extensions)
    return Tallied(kept, [*map(origin.keyframe, timeline.new_keyframes)])


def _stamp(journal_size: int, checksum: int) -> bytes:
    return CODE_HASH + msgpack.encode((journal_size, checksum))
