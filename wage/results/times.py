"""Dates and times as the exports write them."""

from datetime import UTC, datetime, timedelta


def iso_time(epoch_ms: int) -> str | None:
    """ISO 8601 in UTC, or None if the time is out of `datetime`'s range."""
    try:
        moment = datetime.fromtimestamp(0, UTC) + timedelta(milliseconds=epoch_ms)
    except OverflowError:
        return None
    return moment.isoformat(timespec="seconds").replace("+00:00", "Z")
