"""How long a phone's message was held up on the network."""

import math

# A phone's clock may run this much slower than the server's without its messages seeming ever later.
_MAX_DRIFT = 0.001

STALL_MS = 2000
_BUNCH_MS = 5000


class DelayMeter:
    """One socket's. A message is as late as it is slower than the quickest so far.

    Only differences between the phone's times are used, so its clock can be set to anything.
    """

    __slots__ = ("_at_ms", "_delay_ms", "_offset_ms", "_rose_at_ms", "is_stalled")

    def __init__(self) -> None:
        self._offset_ms = math.inf
        self._at_ms = 0.0
        self._delay_ms = 0
        self._rose_at_ms = -math.inf
        self.is_stalled = False
        """Whether the latest message was held up and then arrived in a bunch.

        A delay that stays the same is a slow link or a phone's clock that stood still, and must buy no time.
        """

    def delay_ms(self, sent_ms: float | None, now_ms: float) -> int:
        """`sent_ms` is by the phone's clock, and `now_ms` by the server's. Without the first, 0."""
        self.is_stalled = False
        if sent_ms is None:
            return 0
        offset_ms = now_ms - sent_ms
        self._offset_ms = min(offset_ms, self._offset_ms + (now_ms - self._at_ms) * _MAX_DRIFT)
        self._at_ms = now_ms
        before, self._delay_ms = self._delay_ms, round(offset_ms - self._offset_ms)
        if self._delay_ms - before > STALL_MS:
            self._rose_at_ms = now_ms
        self.is_stalled = self._delay_ms > STALL_MS and now_ms - self._rose_at_ms < _BUNCH_MS
        return self._delay_ms
