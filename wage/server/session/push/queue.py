"""When each push is sent. A device has at most one of each topic waiting, and one on its way."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from wage.i18n import translate
from wage.server.protocol.push import PushPayload
from wage.server.push.messages import Outcome, Push
from wage.server.push.sender import PushSender
from wage.server.session.push.subscriptions import PushSubscriptions
from wage.server.session.push.topics import SHOWN_BY_THE_PAGE, Topic
from wage.server.session.state.subscribers import Subscribers
from wage.server.settings import Settings
from wage.server.storage.records import PushSubscription
from wage.typed_text import one_line

log = logging.getLogger(__name__)

ANSWER_SECONDS = 1.5
"""How long a page has to answer `push_check`. A locked phone's socket looks open for a while."""
RETRY_SECONDS = (2, 10, 30)
# Even at six bytes of JSON to a character, these leave a push under the 4 kB that services take.
MAX_TITLE_CHARACTERS = 120
MAX_BODY_CHARACTERS = 300


class Words(NamedTuple):
    title: str
    body: str


Compose = Callable[[], Words | None]
"""Called just before sending. None means that there is no longer anything to say."""


@dataclass(eq=False, slots=True)
class _Waiting:
    topic: Topic
    compose: Compose
    due_at: float
    expires_at: float
    needs_check: bool
    tries: int = 0


@dataclass(eq=False)
class PushQueue:
    _code: str
    _subscriptions: PushSubscriptions
    _subscribers: Subscribers
    _sender: PushSender
    _settings: Settings

    def __post_init__(self) -> None:
        # Each is by subscription id and topic.
        self._waiting: dict[tuple[str, Topic], _Waiting] = {}
        self._sending: set[tuple[str, Topic]] = set()
        self._gap_ends_at: dict[tuple[str, Topic], float] = {}
        self._is_closed = False

    def add(self, ids: Iterable[str], topic: Topic, compose: Compose, delay_seconds: float = 0) -> None:
        """Push to those of these ids that have a subscription. A player's has the player's own id."""
        now = self._settings.clock()
        for id in filter(self._subscriptions.get, () if self._is_closed else ids):
            entry = _Waiting(
                topic, compose, now + delay_seconds, now + topic.ttl_seconds, not topic.even_on_screen
            )
            if (earlier := self._waiting.get((id, topic))) and not topic.even_on_screen:
                # It keeps its place, or a steady stream would put it off for ever.
                entry.due_at, entry.needs_check = earlier.due_at, earlier.needs_check
            self._waiting[id, topic] = entry
            self._send_if_due(id, entry)

    def seen_on_screen(self, id: str) -> None:
        """That device shows the page, which has told its owner all that was waiting."""
        for topic in SHOWN_BY_THE_PAGE:
            self._waiting.pop((id, topic), None)

    def tick(self) -> None:
        now = self._settings.clock()
        self._gap_ends_at = {key: at for key, at in self._gap_ends_at.items() if at > now}
        asked = set()
        for (id, _), entry in list(self._waiting.items()):
            if entry.needs_check and (subscription := self._subscriptions.get(id)):
                player_id = None if subscription.is_host else id
                if self._subscribers.is_online(player_id) if player_id else self._subscribers.consoles:
                    asked.add(player_id)
                    entry.due_at = max(entry.due_at, now + ANSWER_SECONDS)
            entry.needs_check = False
            self._send_if_due(id, entry)
        if None in asked:
            self._subscribers.to_consoles({"type": "push_check"})
        self._subscribers.to_phones({"type": "push_check"}, [id for id in asked if id])

    def close(self) -> None:
        self._is_closed = True
        self._waiting.clear()

    def _send_if_due(self, id: str, entry: _Waiting) -> None:
        key, now = (id, entry.topic), self._settings.clock()
        if (
            entry.needs_check
            or key in self._sending
            or now < max(entry.due_at, self._gap_ends_at.get(key, 0))
        ):
            return
        del self._waiting[key]
        if now < entry.expires_at and (to := self._subscriptions.get(id)) and (words := entry.compose()):
            self._sending.add(key)
            self._gap_ends_at[key] = now + entry.topic.gap_seconds
            push = Push(
                self._payload(to, entry.topic, words), round(entry.expires_at - now), entry.topic.urgency
            )
            self._sender.in_background(self._send(to, push, entry))

    async def _send(self, to: PushSubscription, push: Push, entry: _Waiting) -> None:
        key = to.id, entry.topic
        try:
            outcome = await self._sender.post(to, push)
        except Exception:
            log.exception("Session %s: a notification could not be sent", self._code)
            outcome = Outcome("refused")
        self._sending.discard(key)
        self._subscriptions.note_outcome(to, outcome)
        if newer := self._waiting.get(key):
            self._send_if_due(to.id, newer)
        elif outcome.status == "unavailable" and entry.tries < len(RETRY_SECONDS) and not self._is_closed:
            entry.due_at = self._settings.clock() + max(RETRY_SECONDS[entry.tries], outcome.retry_seconds)
            entry.tries += 1
            self._waiting[key] = entry

    def _payload(self, to: PushSubscription, topic: Topic, words: Words) -> PushPayload:
        return {
            "topic": topic.name,
            "tag": f"{self._code} {'host' if to.is_host else 'player'} {topic.name}",
            "title": _cut(translate(words.title, to.language), MAX_TITLE_CHARACTERS),
            "body": _cut(translate(words.body, to.language), MAX_BODY_CHARACTERS),
            "url": f"/gm#code={self._code}" if to.is_host else f"/j/{self._code}",
            "sentAt": self._settings.now_ms(),
        }


def _cut(text: str, limit: int) -> str:
    """By code points, since one letter can have any number of them, and the limit is on bytes."""
    return one_line(text[:limit]) + "…" * (len(text) > limit)
