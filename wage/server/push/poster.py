"""Encrypting and signing one push, and the HTTP request that posts it.

The libraries for this take about 15 MB, so `PushSender` imports this module when it is first needed.
"""

import asyncio
import hashlib
from concurrent.futures import Executor
from contextlib import aclosing
from http import HTTPStatus

import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat, load_pem_private_key
from msgspec import json
from webpush import WebPush
from webpush.types import WebPushSubscription
from webpush.vapid import VAPID

from wage.journal import StorageError
from wage.server.push.key import KeyStore
from wage.server.push.messages import Outcome, Push
from wage.server.settings import Settings
from wage.server.storage.records import PushSubscription

SIGNATURE_REUSE_SECONDS = 3600
"""Apple asks that a signature be renewed no more often than this."""


class Poster:
    def __init__(self, signer: WebPush, settings: Settings, thread: Executor) -> None:
        """It reads the certificate authorities, so call it in the thread."""
        self._signer = signer
        self._calendar = settings.calendar
        self._thread = thread
        # Unlike a client, a transport follows no redirect.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=20)
        self._transport = httpx.AsyncHTTPTransport(limits=limits)
        self._signatures: dict[str, str] = {}
        self._signed_at = settings.calendar()

    @classmethod
    async def load(cls, key_store: KeyStore, settings: Settings, thread: Executor) -> "Poster":
        """With the stored key, or a new one. Raises `StorageError`."""
        signer = _signer(await key_store(VAPID.generate_keys()[0]), settings.push_contact)
        return await asyncio.get_running_loop().run_in_executor(thread, cls, signer, settings, thread)

    @property
    def public_key(self) -> str:
        vapid = self._signer.vapid
        return vapid.get_application_server_key(vapid.public_key)

    async def post(self, to: PushSubscription, push: Push) -> tuple[Outcome, str]:
        """The outcome, and its cause for the log."""
        try:
            request = await asyncio.get_running_loop().run_in_executor(self._thread, self._request, to, push)
            async with aclosing(await self._transport.handle_async_request(request)) as response:
                if response.is_success:  # Reading the empty body keeps the connection for the next push.
                    await response.aread()
        except httpx.HTTPError as error:  # Its message may hold the address, which is a secret.
            return Outcome("unavailable"), type(error).__name__
        return _outcome_of(response), f"it answered {response.status_code}"

    async def close(self) -> None:
        await self._transport.aclose()

    def _request(self, to: PushSubscription, push: Push) -> httpx.Request:
        subscription = {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}}
        message = self._signer.get(
            json.encode(push.payload), WebPushSubscription.model_validate(subscription)
        )
        if abs((now := self._calendar()) - self._signed_at) > SIGNATURE_REUSE_SECONDS:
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


def _signer(pem: bytes, contact: str) -> WebPush:
    try:
        key = load_pem_private_key(pem, password=None)
    except (TypeError, ValueError):
        key = None
    if not (isinstance(key, ec.EllipticCurvePrivateKey) and isinstance(key.curve, ec.SECP256R1)):
        raise StorageError("the stored push key is damaged, and must be deleted to get a new one")
    public_pem = key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    return WebPush(pem, public_pem, subscriber=contact)


def _outcome_of(response: httpx.Response) -> Outcome:
    if response.is_success:
        return Outcome("sent")
    if response.status_code in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return Outcome("gone")
    if response.status_code == HTTPStatus.TOO_MANY_REQUESTS or response.is_server_error:
        wait = response.headers.get("Retry-After", "")
        return Outcome("unavailable", int(wait) if wait.isdecimal() and len(wait) < 6 else 0)
    return Outcome("refused")
