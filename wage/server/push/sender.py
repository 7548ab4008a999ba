"""Sending pushes in the background, a few at a time to each service."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING

from wage.i18n import tr
from wage.journal import StorageError
from wage.refusal import Refusal, RefusalCode
from wage.server.metrics import PUSHES
from wage.server.push.key import KeyStore
from wage.server.push.messages import Outcome, Push
from wage.server.push.services import service_of
from wage.server.settings import Settings
from wage.server.storage.records import PushSubscription

if TYPE_CHECKING:
    from wage.server.push.poster import Poster

log = logging.getLogger(__name__)

POSTS_AT_ONCE = 12
"""To each service. An SOS has as many again, so it waits behind no other push."""
POST_SECONDS = 10


class PushSender:
    def __init__(self, settings: Settings, key_store: KeyStore) -> None:
        self._settings = settings
        self._key_store = key_store
        self._poster: Poster | None = None
        self._loading = asyncio.Lock()
        # Its own thread, so that a push waits behind no upload or ruleset.
        self._thread = ThreadPoolExecutor(1, "push")
        self._slots: defaultdict[tuple[str, bool], asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(POSTS_AT_ONCE)
        )
        self._failing: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    async def public_key(self) -> str:
        """What a browser subscribes with. The first call makes the key. Raises a `Refusal`."""
        try:
            return (await self._load()).public_key
        except StorageError as error:
            message = tr("Notifications do not work just now: {cause}.", cause=error)
            raise Refusal(RefusalCode.STORAGE_UNAVAILABLE, message) from None

    def load_key_early(self) -> None:
        """For a session that comes back with subscriptions: the store may be away when its SOS comes."""
        if self._poster is None:
            self.in_background(self._try_loading())

    def in_background(self, work: Coroutine[None, None, None]) -> None:
        """Run it until it ends or the server stops."""
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def post(self, to: PushSubscription, push: Push) -> Outcome:
        # The address is checked again, since the server that stored it may have trusted other services.
        if (service := service_of(to.endpoint, self._settings.push_services)) is None:
            return Outcome("gone")
        try:
            async with self._slots[service, push.payload["topic"] == "sos"], asyncio.timeout(POST_SECONDS):
                outcome, cause = await (await self._load()).post(to, push)
        except StorageError as error:
            outcome, cause = Outcome("unavailable"), str(error)
        except OSError as error:  # Its message may hold the address, which is a secret.
            outcome, cause = Outcome("unavailable"), type(error).__name__
        PUSHES.labels(outcome.status).inc()
        if outcome.status == "sent":
            self._failing.discard(service)
        elif outcome.status != "gone" and service not in self._failing:
            self._failing.add(service)
            log.warning("Cannot send notifications through %s: %s", service, cause)
        return outcome

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._poster:
            await self._poster.close()
        self._thread.shutdown(wait=False)

    async def _try_loading(self) -> None:
        with suppress(StorageError):
            await self._load()

    async def _load(self) -> "Poster":
        async with self._loading:
            if self._poster is None:
                # The import is in the thread, so that games go on meanwhile.
                poster = await asyncio.get_running_loop().run_in_executor(self._thread, _import_poster)
                self._poster = await poster.load(self._key_store, self._settings, self._thread)
            return self._poster


def _import_poster() -> type["Poster"]:
    from wage.server.push.poster import Poster

    return Poster
