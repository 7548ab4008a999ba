"""Rate limits by client address: guessing join codes, and repeated joining and leaving.

A whole mobile network may share one address, so nothing here stops someone who holds a secret of the session.
"""

import asyncio
import math
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable

from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.common.rate_limit import MINUTE, TokenBucket, lru_put, too_often
from wage.server.registry.directory import SessionDirectory
from wage.server.registry.host_key import HostKey
from wage.server.registry.join_codes import normalise_code
from wage.server.registry.peers import Peers
from wage.server.settings import Settings

REFUSAL_SECONDS = 0.05
"""Every `throttled` refusal takes this long, so that its timing does not reveal whether the code exists."""


class JoinThrottle:
    def __init__(
        self,
        settings: Settings,
        host_key: HostKey,
        directory: SessionDirectory,
        recovered: Callable[[], Awaitable[None]],
        peers: Peers | None,
    ) -> None:
        """`recovered` waits until the server has loaded the sessions that it found at its start."""
        self._limits = settings.limits
        self._clock = settings.clock
        self._host_key = host_key
        self._directory = directory
        self._recovered = recovered
        self._peers = peers
        # For each address, when it first tried each wrong code. The codes are hashed, to bound their size.
        self._wrong_codes: OrderedDict[str, dict[int, float]] = OrderedDict()
        self._leaves: OrderedDict[tuple[str, str], TokenBucket] = OrderedDict()

    async def check(self, address: str, code: str, *secrets: str | None) -> None:
        """Call this before anything that could reveal whether the code exists. Raises a `Refusal`."""
        asked_at = time.monotonic()
        if not self.allows_attempt(address, code, *secrets):
            await self.refuse_throttled(asked_at, address, code, *secrets)

    def allows_attempt(self, address: str, code: str, *secrets: str | None) -> bool:
        """Whether the address has a guess left, or offers a secret of the session.

        A wrong code uses up one guess for a minute, however often it is tried.
        """
        if any(secret and self._host_key.matches(secret) for secret in secrets):
            return True
        now = self._clock()
        wrong = {tried: at for tried, at in self._wrong_codes.get(address, {}).items() if now - at < MINUTE}
        if len(wrong) >= self._limits.wrong_codes_per_minute:
            return self._directory.has_secret(code, secrets)
        if not self._directory.exists(code):
            wrong.setdefault(hash(normalise_code(code)), now)
            lru_put(self._wrong_codes, address, wrong, self._limits.addresses)
        return True

    async def refuse_throttled(self, asked_at: float, address: str, code: str, *secrets: str | None) -> None:
        """Raise `throttled`, unless a secret fits a session that was still loading or is on another node."""
        await self._recovered()
        peers = self._peers
        if self._directory.has_secret(code, secrets) or (
            peers and await peers.has_secret(normalise_code(code), secrets)
        ):
            return
        await asyncio.sleep(asked_at + REFUSAL_SECONDS - time.monotonic())
        limit, now = self._limits.wrong_codes_per_minute, self._clock()
        seconds = max(
            1, math.ceil(min(self._wrong_codes.get(address, {}).values(), default=0) + MINUTE - now)
        )
        raise Refusal(
            RefusalCode.THROTTLED,
            tr(
                "Too many wrong codes have come from your network. "
                "Scan the host's QR code or open their link, or try again in a minute."
            ),
            limit=limit,
            retryAfterMs=seconds * 1000,
        )

    def refund_guess(self, address: str, code: str) -> None:
        """Stop counting a code as a wrong guess, because its session exists after all."""
        self._wrong_codes.get(address, {}).pop(hash(code), None)

    def record_leave(self, address: str, code: str) -> None:
        leaves = self._leaves.get((address, code)) or TokenBucket.per_minute(self._limits.leaves_per_minute)
        leaves.take(self._clock())
        lru_put(self._leaves, (address, code), leaves, self._limits.addresses)

    def check_joining(self, address: str, code: str) -> None:
        """Refuse after too many leaves. A crowd may join at once, but rejoining could fill a journal."""
        if (leaves := self._leaves.get((address, code))) and leaves.is_empty(self._clock()):
            raise too_often("leaves", self._limits.leaves_per_minute)
