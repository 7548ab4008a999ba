"""The venue's time of day and day of the week. They run on with game time from the last `LocalTime` input."""

from wage.engine.state.world import World

HOUR_MS = 3_600_000
DAY_MS = 24 * HOUR_MS
WEEK_MS = 7 * DAY_MS
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def week_ms(world: World) -> int:
    """The local time, in milliseconds since Monday's midnight."""
    return (world.elapsed_ms + world.week_offset_ms) % WEEK_MS


def time_of_day(world: World) -> int:
    return week_ms(world) % DAY_MS


def hour(world: World) -> int:
    return time_of_day(world) // HOUR_MS


def weekday(world: World) -> str:
    return WEEKDAYS[week_ms(world) // DAY_MS]
