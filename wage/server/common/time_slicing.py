"""Long work on the event loop, done in slices so that no game's tick waits for it."""

import asyncio
import time
from collections.abc import Iterable
from weakref import WeakKeyDictionary

SLICE_SECONDS = 0.01

_turns: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Lock] = WeakKeyDictionary()


async def run_in_slices(work: Iterable[object]) -> None:
    """Exhaust `work`. Jobs take turns, so however many there are, the loop runs between any two slices."""
    turn = _turns.setdefault(asyncio.get_running_loop(), asyncio.Lock())
    steps = iter(work)
    while True:
        async with turn:
            await asyncio.sleep(0)
            deadline = time.perf_counter() + SLICE_SECONDS
            for _ in steps:
                if time.perf_counter() >= deadline:
                    break
            else:
                return
