"""Keeping a game's time of day in step with the calendar, in the venue's time zone."""

import math
from datetime import UTC, datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from wage.engine.inputs import Input, LocalTime, Resume, Start, Tick
from wage.engine.state.local_time import WEEK_MS, week_ms
from wage.engine.state.world import TICK_MS
from wage.server.storage.journaled_game import JournaledGame

MAX_DRIFT_MS = 5000
"""Ticks are never exactly a second apart. A smaller error is left, so that the input stays rare."""

_QUARTER_HOUR_MS = 900_000


def clock_setting(journal: JournaledGame, coming: Input, now_ms: int) -> list[Input]:
    """The input, if one is needed, that must come first for the game to have the right time of day.

    Comparing before every tick covers a pause, downtime, a sleep and daylight saving alike.
    """
    if not (isinstance(coming, Tick | Start | Resume) and journal.game.ruleset.reads_local_time):
        return []
    now = local_now(journal, now_ms)
    true_ms = (((now.weekday() * 24 + now.hour) * 60 + now.minute) * 60 + now.second) * 1000
    true_ms -= TICK_MS if isinstance(coming, Tick) else 0
    error_ms = (true_ms - week_ms(journal.game.world)) % WEEK_MS
    return [LocalTime(true_ms)] if min(error_ms, WEEK_MS - error_ms) > MAX_DRIFT_MS else []


def ticks_without_setting(journal: JournaledGame, due_ms: int) -> int:
    """How many ticks in a row, the first at that time, are sure to need no `clock_setting`.

    Daylight saving begins and ends only on a quarter of an hour.
    """
    if clock_setting(journal, Tick(), due_ms):
        return 0
    return math.ceil((_QUARTER_HOUR_MS - due_ms % _QUARTER_HOUR_MS) / TICK_MS)


def local_now(journal: JournaledGame, now_ms: int) -> datetime:
    """In the ruleset's time zone, or else the session's, or else the server's own."""
    name = journal.game.spec.time_zone or journal.session_settings.time_zone
    try:
        zone = ZoneInfo(name) if name else None
    except ZoneInfoNotFoundError:  # The session was made on a machine with a newer database of zones.
        zone = None
    return datetime.fromtimestamp(now_ms / 1000, UTC).astimezone(zone)
