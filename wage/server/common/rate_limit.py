"""Rate limits, as token buckets."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Literal, Self, TypeVar

from wage.i18n import trn
from wage.refusal import Refusal, RefusalCode
from wage.server.settings import Limits

MINUTE = 60

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")
Limited = Literal["batches", "changes", "leaves", "messages", "photos", "reconnections"]


class TokenBucket:
    """Allows `burst` at once, and `per_second` after that. The caller gives the time, in seconds."""

    __slots__ = ("_at", "_burst", "_left", "_per_second")

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second = per_second
        self._left = self._burst = burst
        self._at = 0.0

    @classmethod
    def per_minute(cls, count: int) -> Self:
        return cls(count / MINUTE, count)

    def take(self, now: float) -> bool:
        # This runs for every message, so it calls nothing.
        left = self._left + (now - self._at) * self._per_second
        if left > self._burst:
            left = self._burst
        self._at = now
        self._left = left - 1 if left >= 1 else left
        return left >= 1

    def is_empty(self, now: float) -> bool:
        return self._left + (now - self._at) * self._per_second < 1

    def seconds_until_next(self, now: float) -> float:
        return max(0.0, (1 - self._left) / self._per_second - (now - self._at))

    def spend(self, now: float, what: Limited) -> None:
        """Take a token, or raise a `Refusal` that names `what`. Only for a bucket made by `per_minute`."""
        if not self.take(now):
            raise too_often(what, round(self._burst))


class PlayerRateLimits:
    """One player's token buckets. They outlast a socket, so reconnecting does not refill them."""

    __slots__ = ("changes", "chats", "late_batches", "photos", "resumes", "sos", "tracker_posts")

    def __init__(self, limits: Limits) -> None:
        self.changes = TokenBucket.per_minute(limits.changes_per_minute)
        self.chats = TokenBucket.per_minute(limits.chats_per_minute)
        self.late_batches = TokenBucket.per_minute(limits.late_batches_per_minute)
        self.photos = TokenBucket.per_minute(limits.photos_per_minute)
        self.resumes = TokenBucket.per_minute(limits.resumes_per_minute)
        self.sos = TokenBucket.per_minute(limits.sos_per_minute)
        self.tracker_posts = TokenBucket.per_minute(limits.tracker_posts_per_minute)


def too_often(what: Limited, per_minute: int) -> Refusal:
    messages = {
        "batches": trn(
            "Wait a moment: the limit is {count} batch a minute.",
            "Wait a moment: the limit is {count} batches a minute.",
            per_minute,
        ),
        "changes": trn(
            "Wait a moment: the limit is {count} change a minute.",
            "Wait a moment: the limit is {count} changes a minute.",
            per_minute,
        ),
        "messages": trn(
            "Wait a moment: the limit is {count} message a minute.",
            "Wait a moment: the limit is {count} messages a minute.",
            per_minute,
        ),
        "photos": trn(
            "Wait a moment: the limit is {count} photo a minute.",
            "Wait a moment: the limit is {count} photos a minute.",
            per_minute,
        ),
        "reconnections": trn(
            "Wait a moment: the limit is {count} reconnection a minute.",
            "Wait a moment: the limit is {count} reconnections a minute.",
            per_minute,
        ),
        "leaves": trn(
            "Wait a moment: the limit is {count} person from one network leaving a game a minute.",
            "Wait a moment: the limit is {count} people from one network leaving a game a minute.",
            per_minute,
        ),
    }
    return Refusal(RefusalCode.TOO_FAST, messages[what], limit=per_minute)


def lru_put(records: OrderedDict[Key, Value], key: Key, record: Value, max_size: int) -> None:
    """Past `max_size` records, the one that was written longest ago is forgotten."""
    records[key] = record
    records.move_to_end(key)
    if len(records) > max_size:
        records.popitem(last=False)
