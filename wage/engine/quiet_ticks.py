"""Finding the ticks in which nothing can happen, so that a game can pass them by moving its clock alone."""

import struct
from typing import cast

from msgspec import Struct, msgpack

from wage.engine.handlers import lifecycle
from wage.engine.state.clock_value import ClockValue, Horizon
from wage.engine.state.play import Play
from wage.engine.state.world import World
from wage.i18n import in_english

_MAX_TICKS_AHEAD = 100 * 86_400
_FIRST_WAIT, _MAX_WAIT = 30, 240
_WORTH_A_TRIAL = 8
"""A trial costs about as much as this many ticks."""

_DECODER = msgpack.Decoder(World)
_encode = msgpack.Encoder(enc_hook=in_english).encode


def count_quiet_ticks(play: Play, seed: int) -> int:
    """How many of the next ticks are certain to change nothing but the clock, unless an input comes first.

    The next tick is tried on a copy, with a `ClockValue` for the clock. If it changes nothing, then neither
    does any later tick on which each decision that read the clock comes out the same.
    """
    world, saved = play.world, _encode(play.world)
    trial = Play(play.rules, seed, _DECODER.decode(saved), play.semantics)
    horizon = Horizon(world.tick + 1, world.tick + 1 + _MAX_TICKS_AHEAD)
    # The caller's clock at a later tick is unknown, so any use of it raises.
    trial.world.tick, trial.world.at_ms = cast(int, ClockValue(horizon)), cast(int, object())
    try:
        lifecycle.play_second(trial)
        trial.world.tick, trial.world.at_ms = world.tick, world.at_ms
        is_quiet = not trial.notices and _encode(trial.world) == saved
    except (TypeError, struct.error):  # The clock was stored, or used in a way that cannot be followed.
        return 0
    return horizon.end - horizon.first if is_quiet else 0


class QuietTicks(Struct):
    """What a game knows of its quiet ticks, and when it next tries to find some. None of it affects play."""

    ahead: int = 0
    since_input: int = 0
    """Ticks played since the last other input, or the last trial."""
    wait: int = _FIRST_WAIT
    """How many of those there must be before a trial. It grows while trials do not pay."""
    passed: int | None = None
    """Since the last trial, if that is yet to be judged."""

    def count(self, play: Play, seed: int) -> int:
        if not self.ahead and self.since_input >= self.wait and play.world.status == "running":
            self.since_input, self.passed = 0, 0
            self.ahead = count_quiet_ticks(play, seed) if _may_be_quiet(play) else 0
        return self.ahead

    def pass_over(self, ticks: int) -> None:
        self.ahead = max(0, self.ahead - ticks)
        self.passed = (self.passed or 0) + ticks

    def note_input(self, *, is_tick: bool) -> None:
        """The game has played a whole tick, or taken any other input."""
        self.since_input = self.since_input + 1 if is_tick else 0
        if self.passed is not None:
            self.wait = 1 if self.passed >= _WORTH_A_TRIAL else min(2 * self.wait, _MAX_WAIT)
            self.ahead, self.passed = 0, None


def _may_be_quiet(play: Play) -> bool:
    """Bots seldom rest, an extension's code may test a number's type, and a runaway rule is slow to try."""
    return not (play.rules.extensions_used or play.world.runaways or play.has_bots)
