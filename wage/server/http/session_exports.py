"""Exports of a session's games, from what is kept of them where that is enough."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from zlib import crc32

from msgspec.structs import replace

from wage.journal import Store
from wage.refusal import Refusal
from wage.results import ExportRequest, File, RecordedGame
from wage.results.exports import TABLE_FORMATS
from wage.results.progress import Progress
from wage.results.replay_parts import Part
from wage.results.results_cache import KeptResults
from wage.server.http.export_runner import ExportRunner
from wage.server.storage.game_cache import GameCache
from wage.server.storage.journaled_game import JournaledGame


@dataclass(slots=True)
class SessionExport:
    """One request. Its games are given without their journals, which are read only if they are needed."""

    code: str
    store: Store
    runner: ExportRunner
    live: JournaledGame | None
    """None for a session that cannot be loaded."""
    progress: Progress | None = None

    async def make(self, request: ExportRequest) -> File:
        """The file, gzipped. Raises a `Refusal`."""
        is_table = request.format in TABLE_FORMATS
        if request.anonymous or not (is_table or request.at_tick is not None):
            games = [await self._with_journal(game) for game in request.games]
            return await self.runner.make(replace(request, games=games), self.progress)
        cache = self.live.cache if self.live else GameCache(self.code, self.store)
        found = [await self._find(game, cache) for game in request.games]
        if missing := [game for game, kept in found if kept is None]:
            try:
                made = iter(await self._replay(missing, cache, several=request.several))
            except Refusal as refusal:
                games = [await self._with_journal(game) for game, _ in found]
                return await self.runner.without_replay(replace(request, games=games), refusal)
            found = [(game, kept or next(made)) for game, kept in found]
        if is_table:
            games = [replace(game, journal=b"", results=kept.results) for game, kept in found if kept]
        else:
            games = [await self._with_part(game, kept, cache, request) for game, kept in found if kept]
        return await self.runner.make(replace(request, games=games), self.progress)

    async def _with_journal(self, game: RecordedGame) -> RecordedGame:
        if game.journal:
            return game
        return replace(game, journal=await self.store.read(self.code, game.number or 0))

    async def _find(self, game: RecordedGame, cache: GameCache) -> tuple[RecordedGame, KeptResults | None]:
        """A game with no kept results comes back with its journal."""
        if self.live and game.number == self.live.game_number and (kept := self.live.results()):
            return game, kept
        whole = await self._with_journal(game)
        kept = await cache.results(game.number or 0, whole.journal)
        return game if kept else whole, kept

    async def _replay(
        self, games: Sequence[RecordedGame], cache: GameCache, *, several: bool
    ) -> list[KeptResults]:
        made = await self.runner.tally(ExportRequest(games, "tally", several=several), self.progress)
        for game, one in zip(games, made, strict=True):
            if one.kept.results.flaw is None and game.number:
                if one.keyframes:
                    await cache.write_keyframes(game.number, one.keyframes, one.kept.undone)
                checksum = await asyncio.to_thread(crc32, game.journal)
                await cache.write_results(game.number, one.kept, len(game.journal), checksum)
        return [one.kept for one in made]

    async def _with_part(
        self, game: RecordedGame, kept: KeptResults, cache: GameCache, request: ExportRequest
    ) -> RecordedGame:
        keyframes = await cache.keyframes(game.number or 0, kept.undone)
        part = Part.containing(request.at_tick or 0, kept, keyframes)
        for name in keyframes:
            if part and name.seq == part.first_seq:
                part.keyframe = await cache.read(name)
        return replace(await self._with_journal(game), results=kept.results, part=part)
