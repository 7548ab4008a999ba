"""Deleting expired sessions, after keeping their finished games and unsaved maps, and expired archives."""

import asyncio
import logging
from functools import partial

from wage.i18n import tr, translate
from wage.journal import JournalError, StorageError, Store
from wage.refusal import Refusal
from wage.results import Results
from wage.results.models import as_discarded
from wage.ruleset import RulesetError
from wage.server.session.session import Session
from wage.server.settings import DAY_SECONDS, Settings
from wage.server.storage.archive import Archive
from wage.server.storage.libraries import Libraries
from wage.server.storage.records import GameFinished
from wage.server.storage.unsaved_venue import has_unsaved_venue
from wage.server.storage.venue_source import venue_source

log = logging.getLogger(__name__)

SWEEP_SECONDS = 60


class Reaper:
    """What cannot be removed is logged, and tried again when the server next starts."""

    def __init__(self, store: Store, settings: Settings) -> None:
        self._store = store
        self._settings = settings
        self._archive = Archive(settings.finished_games) if settings.finished_games else None
        self._sweep_at = settings.clock()
        self._saving = asyncio.Lock()  # Many sessions can expire at a start, and the library queues few.
        self.libraries: Libraries | None = None
        """Where unsaved maps go."""

    async def reap(self, session: Session) -> None:
        await session.close(tr("This session closed because nobody was playing."))
        if session.writer.dropped:  # This node was frozen, so it only seemed idle. Another has it now.
            return
        try:
            await self._save_venue(session)
        except (Refusal, RulesetError, StorageError) as error:
            log.error("Session %s: cannot save its map: %s", session.code, error)
        try:
            await self._keep_finished_games(session)
        except (OSError, StorageError) as error:
            log.error(
                "Session %s: cannot keep the finished games, so its files stay: %s", session.code, error
            )
            await self._store.release(session.code)
        else:
            await self.remove(session.code)

    async def remove(self, code: str) -> None:
        try:
            await self._store.delete(code)
        except StorageError as error:
            log.error("Session %s: cannot delete the journals: %s", code, error)

    async def sweep_archive(self) -> None:
        if self._archive and self._settings.clock() >= self._sweep_at:
            self._sweep_at = self._settings.clock() + SWEEP_SECONDS
            try:
                await asyncio.to_thread(self._archive.sweep, self._settings.calendar())
            except OSError as error:
                log.error("Cannot delete the finished games whose time is up: %s", error)

    async def _save_venue(self, session: Session) -> None:
        """A venue holds nothing about the players. Half of the library is left for what hosts save."""
        if not (self.libraries and self._settings.saved_rulesets and has_unsaved_venue(session.journal)):
            return
        name = tr("{game} (from {code})", game=session.journal.game_name[:60], code=session.code)
        name = translate(name, session.game.spec.language)
        document = session.game.venue_document() | {"name": name}
        async with self._saving:
            rulesets = await self.libraries.refreshed(session.host_id)
            if 2 * len(rulesets.saved_files()) >= rulesets.max_games:
                log.warning("Session %s: its map is not saved, as the library is half full.", session.code)
                return
            id = f"from_{session.code.lower()}_{session.opened_at}"
            source, sizes = partial(venue_source, document, rulesets), dict(await session.pictures.sizes())
            await rulesets.save(id, source, replace=False, private=True, picture_sizes=sizes)
            await session.pictures.copy_to_library(session.game.pictures, rulesets)

    async def _keep_finished_games(self, session: Session) -> None:
        if not (self._archive and self._settings.finished_days):
            return
        until = self._settings.calendar() + self._settings.finished_days * DAY_SECONDS
        stored = await self._store.games(session.code)
        for number in (
            played.number for played in session.records.all(GameFinished) if played.number in stored
        ):
            journal = await self._store.read(session.code, number)
            results = await _slow_results(session, number, journal)
            try:
                await asyncio.to_thread(
                    self._archive.keep, session.code, number, journal, until, session.host_id, results
                )
            except JournalError as error:
                log.error("Session %s: game %d cannot be kept. %s", session.code, number, error)


async def _slow_results(session: Session, number: int, journal: bytes) -> Results | None:
    """A game's kept results, if it is long enough to have keyframes. A shorter one replays quickly."""
    cache = session.journal.cache
    is_latest = number == session.journal.game_number
    kept = session.journal.results() if is_latest else await cache.results(number, journal)
    if not (kept and await cache.keyframes(number, kept.undone)):
        return None
    finished = session.records.get(GameFinished, str(number))
    return as_discarded(kept.results) if finished and finished.discarded else kept.results
