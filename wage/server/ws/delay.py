"""How long a phone's message was held up on the network."""

import math

# A phone's clock may run this much slower than the server's without its messages seeming ever later.
_MAX_DRIFT = 0.001


class DelayMeter:
    """One socket's. A message is as late as it is slower than the quickest so far.

    Only differences between the phone's times are used, so its clock can be set to anything.
    """

    __slots__ = ("_at_ms", "_offset_ms")

    def __init__(self) -> None:
        self._offset_ms = math.inf
        self._at_ms = 0.0

    def delay_ms(self, sent_ms: float | None, now_ms: float) -> int:
        """`sent_ms` is by the phone's clock, and `now_ms` by the server's. Without the first, 0."""
        if sent_ms is None:
            return 0
        offset_ms = now_ms - sent_ms
        self._offset_ms = min(offset_ms, self._offset_ms + (now_ms - self._at_ms) * _MAX_DRIFT)
        self._at_ms = now_ms
        return round(offset_ms - self._offset_ms)
