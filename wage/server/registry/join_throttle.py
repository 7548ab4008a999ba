"""What is counted by address, before anyone reaches a session's door.

An address may be a whole carrier's, so nothing here stops someone who holds a secret of the session.
"""

import asyncio
import math
import time
from collections import OrderedDict
from collections.abc import Callable
from typing import TYPE_CHECKING

from wage.refusal import Refusal, RefusalCode
from wage.server.common.rate_limit import MINUTE, TokenBucket, lru_put, too_often
from wage.server.registry.join_codes import normalise_code

if TYPE_CHECKING:
    from wage.server.registry.sessions import Sessions

REFUSAL_SECONDS = 0.05
"""Every `throttled` takes this long, so that a stopwatch cannot tell a live code from a dead one."""

Drop = Callable[[], None]


class JoinThrottle:
    def __init__(self, sessions: "Sessions") -> None:
        self._sessions = sessions
        self._limits = sessions.settings.limits
        self._clock = sessions.settings.clock
        # For each address, when it first tried each wrong code. The codes are hashed, to bound their size.
        self._wrong: OrderedDict[str, dict[int, float]] = OrderedDict()
        self._leaves: OrderedDict[tuple[str, str], TokenBucket] = OrderedDict()
        self._strangers: dict[str, dict[Drop, None]] = {}

    async def check(self, address: str, code: str, *secrets: str | None) -> None:
        """Whatever could tell a live code from a dead one must come after this. Raises a `Refusal`."""
        asked_at = time.monotonic()
        if not self.lets_try(address, code, *secrets):
            await self.turn_away(asked_at, address, code, *secrets)

    def lets_try(self, address: str, code: str, *secrets: str | None) -> bool:
        """It takes a guess or a secret. A wrong code uses a guess for a minute, however often it is tried."""
        if any(secret and self._sessions.is_host(secret) for secret in secrets):
            return True
        now = self._clock()
        wrong = {tried: at for tried, at in self._wrong.get(address, {}).items() if now - at < MINUTE}
        if len(wrong) >= self._limits.wrong_codes_per_minute:
            return self._sessions.knows(code, secrets)
        if not self._sessions.holds(code):
            wrong.setdefault(hash(normalise_code(code)), now)
            lru_put(self._wrong, address, wrong, self._limits.addresses)
        return True

    async def turn_away(self, asked_at: float, address: str, code: str, *secrets: str | None) -> None:
        """Raise `throttled`, unless a session that the server was still recovering knows a secret."""
        await self._sessions.recovered()
        peers = self._sessions.peers
        if self._sessions.knows(code, secrets) or (
            peers and await peers.knows(normalise_code(code), secrets)
        ):
            return
        await asyncio.sleep(asked_at + REFUSAL_SECONDS - time.monotonic())
        limit, now = self._limits.wrong_codes_per_minute, self._clock()
        seconds = max(1, math.ceil(min(self._wrong.get(address, {}).values(), default=0) + MINUTE - now))
        raise Refusal(
            RefusalCode.THROTTLED,
            "Too many wrong codes have come from your network. "
            "Scan the host's QR code or open their link, or try again in a minute.",
            limit=limit,
            retryAfterMs=seconds * 1000,
        )

    def forgive(self, address: str, code: str) -> None:
        """The code was right after all."""
        self._wrong.get(address, {}).pop(hash(code), None)

    def note_leaving(self, address: str, code: str) -> None:
        leaves = self._leaves.get((address, code)) or TokenBucket.a_minute(self._limits.leaves_per_minute)
        leaves.take(self._clock())
        lru_put(self._leaves, (address, code), leaves, self._limits.addresses)

    def check_joining(self, address: str, code: str) -> None:
        """A crowd may arrive all at once. It is coming and going that could fill a journal."""
        if (leaves := self._leaves.get((address, code))) and leaves.is_spent(self._clock()):
            raise too_often("people from one network leaving a game", self._limits.leaves_per_minute)

    def add_stranger(self, address: str, drop: Drop) -> None:
        """A connection that is in no session. Past the limit the oldest goes, to make room."""
        strangers = self._strangers.setdefault(address, {})
        strangers[drop] = None
        if len(strangers) > self._limits.unjoined_sockets:
            del strangers[oldest := next(iter(strangers))]
            oldest()

    def remove_stranger(self, address: str, drop: Drop) -> None:
        if strangers := self._strangers.get(address):
            strangers.pop(drop, None)
            if not strangers:
                del self._strangers[address]
