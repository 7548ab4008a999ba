"""Encrypting, signing and posting one push, in the background."""

import asyncio
import hashlib
import logging
from collections import defaultdict
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, suppress
from http import HTTPStatus
from typing import Literal, NamedTuple

import httpx
from msgspec import json
from webpush import WebPush
from webpush.types import WebPushSubscription

from wage.journal import StorageError
from wage.refusal import Refusal, RefusalCode
from wage.server.metrics import PUSHES
from wage.server.protocol.push import PushPayload
from wage.server.push.key import KeyStore, load_signer
from wage.server.push.services import service_of
from wage.server.settings import Settings
from wage.server.storage.records import PushSubscription

log = logging.getLogger(__name__)

POSTS_AT_ONCE = 12
"""To each service. An SOS has as many again, so it waits behind no other push."""
POST_SECONDS = 10
SIGNATURE_REUSE_SECONDS = 3600
"""Apple asks that a signature be renewed no more often than this."""


class Push(NamedTuple):
    payload: PushPayload
    ttl_seconds: int
    """How long the service keeps it for a phone that has no signal."""
    urgency: Literal["normal", "high"]


class Outcome(NamedTuple):
    status: Literal["sent", "gone", "refused", "unavailable"]
    """`gone`: the subscription has ended. `unavailable`: another try may work."""
    retry_seconds: int = 0


class PushSender:
    def __init__(self, settings: Settings, key_store: KeyStore) -> None:
        self._settings = settings
        self._key_store = key_store
        self._signer: WebPush | None = None
        self._loading = asyncio.Lock()
        self._transport: httpx.AsyncHTTPTransport | None = None
        # Its own thread, so that a push waits behind no upload or ruleset.
        self._thread = ThreadPoolExecutor(1, "push")
        self._slots: defaultdict[tuple[str, bool], asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(POSTS_AT_ONCE)
        )
        self._signatures: dict[str, str] = {}
        self._signed_at = settings.calendar()
        self._failing: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    async def public_key(self) -> str:
        """What a browser subscribes with. The first call makes the key. Raises a `Refusal`."""
        try:
            vapid = (await self._load())[0].vapid
        except StorageError as error:
            message = f"Notifications do not work just now: {error}."
            raise Refusal(RefusalCode.STORAGE_UNAVAILABLE, message) from None
        return vapid.get_application_server_key(vapid.public_key)

    def load_key_early(self) -> None:
        """For a session that comes back with subscriptions: the store may be away when its SOS comes."""
        if self._signer is None:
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
                response = await self._post(to, push)
            outcome, cause = _outcome_of(response), f"it answered {response.status_code}"
        except StorageError as error:
            outcome, cause = Outcome("unavailable"), str(error)
        except (httpx.HTTPError, OSError) as error:  # Its message may hold the address, which is a secret.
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
        if self._transport:
            await self._transport.aclose()
        self._thread.shutdown(wait=False)

    async def _try_loading(self) -> None:
        with suppress(StorageError):
            await self._load()

    async def _load(self) -> tuple[WebPush, httpx.AsyncHTTPTransport]:
        async with self._loading:
            if self._signer is None:
                self._signer = await load_signer(self._key_store, self._settings.push_contact)
            if self._transport is None:
                self._transport = await asyncio.get_running_loop().run_in_executor(self._thread, _transport)
            return self._signer, self._transport

    async def _post(self, to: PushSubscription, push: Push) -> httpx.Response:
        signer, transport = await self._load()
        loop = asyncio.get_running_loop()
        request = await loop.run_in_executor(self._thread, self._request, signer, to, push)
        async with aclosing(await transport.handle_async_request(request)) as response:
            if response.is_success:  # Reading the empty body keeps the connection for the next push.
                await response.aread()
            return response

    def _request(self, signer: WebPush, to: PushSubscription, push: Push) -> httpx.Request:
        subscription = {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}}
        message = signer.get(json.encode(push.payload), WebPushSubscription.model_validate(subscription))
        if abs((now := self._settings.calendar()) - self._signed_at) > SIGNATURE_REUSE_SECONDS:
            self._signatures, self._signed_at = {}, now
        url = httpx.URL(to.endpoint)
        headers = {
            "Authorization": self._signatures.setdefault(url.host, message.headers["authorization"]),
            "Content-Encoding": message.headers["content-encoding"],
            "TTL": str(push.ttl_seconds),
            "Urgency": push.urgency,
            # Of the pushes with one topic, a service keeps only the latest.
            "Topic": hashlib.sha256(push.payload["tag"].encode()).hexdigest()[:32],
        }
        return httpx.Request("POST", url, headers=headers, content=message.encrypted)


def _transport() -> httpx.AsyncHTTPTransport:
    """Unlike a client, a transport follows no redirect. Making one reads the certificate authorities."""
    return httpx.AsyncHTTPTransport(limits=httpx.Limits(max_connections=None, max_keepalive_connections=20))


def _outcome_of(response: httpx.Response) -> Outcome:
    if response.is_success:
        return Outcome("sent")
    if response.status_code in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return Outcome("gone")
    if response.status_code == HTTPStatus.TOO_MANY_REQUESTS or response.is_server_error:
        wait = response.headers.get("Retry-After", "")
        return Outcome("unavailable", int(wait) if wait.isdecimal() and len(wait) < 6 else 0)
    return Outcome("refused")
