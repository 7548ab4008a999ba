"""What the store keeps of a session's games to spare a replay: their results and their keyframes."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Iterable
from contextlib import suppress
from functools import partial

from wage.journal import Commit, Recorder, StorageError, Store
from wage.journal.keyframes import Keyframe, KeyframeName, KeyframeOrigin
from wage.journal.store import CacheStore
from wage.journal.timeline import SavedState, most_crowded
from wage.results.results_cache import KeptResults
from wage.server.settings import MIB

# For each game. Past either, the keyframes that are closest to their neighbours are deleted.
MAX_KEYFRAME_BYTES = 32 * MIB
MAX_KEYFRAMES = 512


class GameCache:
    """No method raises: what cannot be written or read is made again from the journal when it is needed."""

    def __init__(self, code: str, store: Store) -> None:
        self._code = code
        self._store = store if isinstance(store, CacheStore) else None
        self._writing: asyncio.Task[None] | None = None

    def keep_new_keyframes(self, game_number: int, recorder: Recorder) -> None:
        """Write, in the background, those whose steps the journal has."""
        timeline, stored = recorder.timeline, recorder.confirmed
        if timeline.new_keyframes and (
            ready := tuple(one for one in timeline.new_keyframes if one.seq <= stored.seq)
        ):
            timeline.new_keyframes = timeline.new_keyframes[len(ready) :]
            extensions = timeline.game.extension_hashes
            origin = KeyframeOrigin(game_number, stored.size, stored.checksum, timeline.undone, extensions)
            self._in_background(partial(self._write_states, origin, ready))

    def keep_results(self, game_number: int, kept: KeptResults, last: Commit) -> None:
        """Write them in the background."""
        self._in_background(partial(self.write_results, game_number, kept, last.size, last.checksum))

    async def wait_for_writes(self) -> None:
        if self._writing:
            await asyncio.wait([self._writing])

    async def write_results(self, game_number: int, kept: KeptResults, size: int, checksum: int) -> None:
        """`size` and `checksum` are the journal's."""
        if self._store:
            data = await asyncio.to_thread(kept.to_bytes, size, checksum)
            with suppress(StorageError):
                await self._store.write_cached(self._code, f"results-{game_number}", data)

    async def results(self, game_number: int, journal: bytes) -> KeptResults | None:
        data = await self.read(f"results-{game_number}")
        return await asyncio.to_thread(KeptResults.from_bytes, data, journal) if data else None

    async def write_keyframes(
        self, game_number: int, keyframes: Iterable[Keyframe], undone: Collection[int]
    ) -> None:
        """Add them, and delete the game's keyframes that are outdated or past the limits."""
        if not self._store:
            return
        new = {str(one.name): one.data for one in keyframes}
        with suppress(StorageError):
            stored = await self._store.cached_sizes(self._code)
            sizes = stored | {name: len(data) for name, data in new.items()}
            known = KeyframeName.among(sizes, game_number)
            wanted = _within_limits([one for one in known if one.is_current(undone)], sizes)
            for name in map(str, known):
                if name in wanted and name in new:
                    await self._store.write_cached(self._code, name, new[name])
                elif name in stored and name not in wanted:
                    await self._store.delete_cached(self._code, name)

    async def keyframes(self, game_number: int, undone: Collection[int]) -> list[KeyframeName]:
        """Those that are current, in order."""
        await self.wait_for_writes()
        with suppress(StorageError):
            names = await self._store.cached_sizes(self._code) if self._store else {}
            return [one for one in KeyframeName.among(names, game_number) if one.is_current(undone)]
        return []

    async def read(self, name: str | KeyframeName) -> bytes | None:
        await self.wait_for_writes()
        with suppress(StorageError):
            return await self._store.read_cached(self._code, str(name)) if self._store else None
        return None

    async def _write_states(self, origin: KeyframeOrigin, states: Iterable[SavedState]) -> None:
        keyframes = await asyncio.to_thread(list, map(origin.keyframe, states))
        await self.write_keyframes(origin.game_number, keyframes, origin.undone)

    def _in_background(self, write: Callable[[], Awaitable[None]]) -> None:
        self._writing = asyncio.create_task(_after(self._writing, write))


async def _after(earlier: asyncio.Task[None] | None, write: Callable[[], Awaitable[None]]) -> None:
    if earlier:
        await asyncio.wait([earlier])
    await write()


def _within_limits(keyframes: list[KeyframeName], sizes: dict[str, int]) -> set[str]:
    total = sum(sizes[str(one)] for one in keyframes)
    while total > MAX_KEYFRAME_BYTES or len(keyframes) > MAX_KEYFRAMES:
        total -= sizes[str(keyframes.pop(most_crowded([one.work for one in keyframes])))]
    return set(map(str, keyframes))
