"""OwnTracks over MQTT: one subscription, kept up for as long as the server runs."""

import asyncio
import logging
import secrets
import ssl
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import aiomqtt

from wage.server.session.control.trackers import Report
from wage.trackers.broker import TOPICS, Mqtt, token_in
from wage.trackers.parsers import read_post

log = logging.getLogger(__name__)

# At lower levels the client logs each topic, and a topic holds a token.
_client_log = logging.getLogger(f"{__name__}.client")
_client_log.setLevel(logging.CRITICAL)

FIRST_RETRY_SECONDS = 0.25
MAX_RETRY_SECONDS = 5.0
KEEPALIVE_SECONDS = 10

MAX_QUEUED_MESSAGES = 1000
"""Past this many waiting to be read, the oldest is dropped: its phone will have sent a newer one."""

Deliver = Callable[[str, Report], object]
"""Takes a tracker token, which may be nobody's, and what was posted with it."""


@asynccontextmanager
async def subscribed(mqtt: Mqtt, deliver: Deliver) -> AsyncIterator[None]:
    """Listen in the background while the block lasts, whether or not the broker is up."""
    task = asyncio.create_task(_Subscription(mqtt, deliver).run_forever())
    try:
        yield
    finally:
        # aiomqtt can turn a cancellation into an error of its own, which would be taken for a lost broker.
        while task.cancel():
            await asyncio.wait([task], timeout=FIRST_RETRY_SECONDS)


class _Subscription:
    def __init__(self, mqtt: Mqtt, deliver: Deliver) -> None:
        self._broker = mqtt.broker
        self._trust = mqtt.trust
        self._deliver = deliver
        self._retry_seconds = FIRST_RETRY_SECONDS
        self._failure: str | None = None

    async def run_forever(self) -> None:
        while True:
            try:
                await self._listen()
            except Exception as error:  # paho lets more than aiomqtt's own errors through.
                self._log_failure(_cause_of(error))
            await asyncio.sleep(self._retry_seconds)
            self._retry_seconds = min(2 * self._retry_seconds, MAX_RETRY_SECONDS)

    async def _listen(self) -> None:
        broker = self._broker
        async with aiomqtt.Client(
            broker.host,
            broker.port,
            username=broker.username,
            password=broker.password,
            tls_context=self._trust,
            # Whoever could guess this could connect under it, and so put us off the broker.
            identifier="wage" + secrets.token_hex(9),
            # The broker keeps nothing for us while we are away: it would be too old to use.
            clean_session=True,
            keepalive=KEEPALIVE_SECONDS,
            queue_type=NewestMessages,
            max_queued_incoming_messages=MAX_QUEUED_MESSAGES,
            logger=_client_log,
        ) as client:
            (granted,) = await client.subscribe(TOPICS)
            if granted != 0:
                raise aiomqtt.MqttError(f"the broker does not let this user subscribe to {TOPICS}")
            log.info("MQTT: listening to %s", broker)
            self._retry_seconds, self._failure = FIRST_RETRY_SECONDS, None
            async for message in client.messages:
                self._receive(message)

    def _receive(self, message: aiomqtt.Message) -> None:
        # `retain` is set only on an old message that the broker held when we subscribed, never on a live one.
        if not message.retain and (report := read_post(message.payload)):
            try:
                self._deliver(token_in(message.topic.value), report)
            except Exception:
                log.exception("MQTT: a position could not be handled")

    def _log_failure(self, failure: str) -> None:
        if failure != self._failure:  # Not again at every try.
            log.warning("MQTT: not connected to %s: %s. Games go on; trying again.", self._broker, failure)
        self._failure = failure


class NewestMessages(asyncio.Queue[aiomqtt.Message]):
    def put_nowait(self, item: aiomqtt.Message) -> None:
        if self.full():
            self.get_nowait()
        super().put_nowait(item)


def _cause_of(error: Exception) -> str:
    message = str(error)
    if isinstance(error.__context__, ssl.SSLCertVerificationError):
        return f"its certificate is not trusted ({error.__context__.verify_message}); see --mqtt-ca"
    if isinstance(error, aiomqtt.MqttCodeError) and error.rc in (134, 135):  # MQTT's own numbers.
        return "it refused the user name or the password"
    if message.startswith("Disconnected"):
        return "the connection was lost"
    if message == "Operation timed out":
        return "it did not answer; a port with TLS needs mqtts://"
    return message or type(error).__name__
