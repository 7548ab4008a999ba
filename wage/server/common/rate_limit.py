"""Rate limits, as token buckets."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Self, TypeVar

from wage.refusal import Refusal, RefusalCode
from wage.server.settings import Limits

MINUTE = 60

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")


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

    def spend(self, now: float, what: str) -> None:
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


def too_often(what: str, per_minute: int) -> Refusal:
    return Refusal(
        RefusalCode.TOO_FAST, f"Wait a moment: the limit is {per_minute} {what} a minute.", limit=per_minute
    )


def lru_put(records: OrderedDict[Key, Value], key: Key, record: Value, max_size: int) -> None:
    """Past `max_size` records, the one that was written longest ago is forgotten."""
    records[key] = record
    records.move_to_end(key)
    if len(records) > max_size:
        records.popitem(last=False)
