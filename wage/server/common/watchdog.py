"""Stopping a game's work when it holds the event loop for too long.

The engine counts the work of its rules, but not that of bots, filters and views, and a count is not a time.
What is stopped here is rolled back and never reaches the journal, so a replay stays true.

A timer interrupts the process after each 10 ms of CPU, so work that ends sooner costs no system call, and a
game is not charged for time that a busy machine gave to other processes.
"""

import gc
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ClassVar, Self

from wage.engine.game import Contents
from wage.refusal import Interruption
from wage.server.settings import Limits

SAMPLE_SECONDS = 0.01

# What is added to the limits for each thing in a game: about twice what its dearest ordinary use takes.
SECONDS_PER_PERSON = 0.0005
SECONDS_PER_PAIR = 0.000001  # A game begins with everyone in one spot, where all of its pairs meet at once.
SECONDS_PER_BOT = 0.0006  # for inputs alone, since no view moves a bot
SECONDS_PER_ITEM = 0.00005
SECONDS_PER_ZONE = 0.0005
SECONDS_PER_CORNER = 0.00001

MAX_LONE_SLOWDOWN = 4
"""`lone_work_seconds` grows no more than this, since phones give up on a server that is silent for 10 s."""
SPARE_REFILL_TICKS = 60
"""Ticks while paused do not count, or a runaway that is resumed would stall the other games again."""


class Overrun(Interruption):
    """Raised inside the work, wherever it has got to."""


class GcPaused:
    """Turns garbage collection off around a watched block and the handling of its `Overrun`.

    A collection covers the whole process, and must not be charged to one game. And until the `Overrun` is
    dropped, a collection would scan all that the runaway has allocated, which is about to be freed.
    """

    def __enter__(self) -> None:
        self._was_collecting = gc.isenabled()
        gc.disable()

    def __exit__(self, *_: object) -> None:
        if self._was_collecting:
            gc.enable()


class Watchdog:
    """One session's CPU budget. A `with` block may take `work_seconds`, and then the spare that is left.

    The limits are in seconds of the reference machine. One that is `slowdown()` times slower gets as many
    times longer.
    """

    current: ClassVar["Watchdog | None"] = None

    def __init__(
        self,
        limits: Limits,
        people: Callable[[], int],
        contents: Callable[[], Contents] = Contents,
        slowdown: Callable[[], float] = lambda: 1.0,
    ) -> None:
        self.other_games_running: Callable[[], bool] = lambda: False
        self.spent = 0.0
        """CPU seconds used by the latest block, to within a sample."""
        self._limits, self._people = limits, people
        self._contents, self._slowdown = contents, slowdown
        self._spare = limits.spare_work_seconds
        self._is_routine = self._is_view = False

    def watching(self, *, routine: bool, view: bool = False) -> Self:
        """Set the kind of work in the next block.

        Routine work (ticks, actions and phones' views) is capped at `shared_work_seconds`. Other work may use
        the whole spare budget.
        """
        self._is_routine, self._is_view = routine, view
        return self

    def __enter__(self) -> None:
        self.spent = 0.0
        Watchdog.current = self

    def __exit__(self, *_: object) -> None:
        Watchdog.current = None

    def refill(self) -> None:
        max_spare = self._limits.spare_work_seconds
        self._spare = min(max_spare, self._spare + max_spare / SPARE_REFILL_TICKS)

    def charge(self, seconds: float) -> None:
        limits = self._limits
        self.spent += seconds
        if self.spent <= limits.work_seconds:
            return
        Watchdog.current, watched = None, Watchdog.current  # The game is not charged for the measuring.
        slowdown = self._slowdown()
        Watchdog.current = watched
        taken = self.spent / slowdown - self._seconds_for_size()
        if taken <= limits.work_seconds:
            return
        self._spare = max(0.0, self._spare - min(seconds / slowdown, taken - limits.work_seconds))
        is_too_long = not self._spare or (self._is_routine and taken > limits.shared_work_seconds)
        # On a small machine with one game, slow ticks are better than none.
        lone_seconds = limits.lone_work_seconds * min(slowdown, MAX_LONE_SLOWDOWN)
        if is_too_long and (self.spent > lone_seconds or self.other_games_running()):
            self.__exit__()
            raise Overrun

    def _seconds_for_size(self) -> float:
        people, contents = self._people(), self._contents()
        return (
            SECONDS_PER_PERSON * people
            + SECONDS_PER_PAIR * people * people / 2
            + (0 if self._is_view else SECONDS_PER_BOT * contents.bots)
            + SECONDS_PER_ITEM * contents.items
            + SECONDS_PER_ZONE * contents.zones
            + SECONDS_PER_CORNER * contents.corners
        )


@contextmanager
def watchdog_timer() -> Iterator[None]:
    """Run the timer. Without signals, as on Windows or off the main thread, nothing is ever stopped."""
    if (
        sys.platform == "win32"
        or threading.current_thread() is not threading.main_thread()
        or signal.getitimer(signal.ITIMER_PROF)[1]  # Another server in this process runs it.
    ):
        yield
        return
    last = time.thread_time()

    def sample(*_: object) -> None:
        nonlocal last
        before, last = last, time.thread_time()
        if watch := Watchdog.current:
            # Up to a sample's worth of the first charge came before the block began.
            watch.charge(
                last - before if watch.spent else max(SAMPLE_SECONDS / 2, last - before - SAMPLE_SECONDS)
            )

    # The handler stays afterwards: by default, a signal that was on its way would end the process.
    signal.signal(signal.SIGPROF, sample)
    signal.setitimer(signal.ITIMER_PROF, SAMPLE_SECONDS, SAMPLE_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
