"""The times that a host sets, such as until when a session is kept however idle it is."""

from datetime import UTC, datetime, timedelta
from typing import Annotated

from pydantic import Field, PlainValidator

from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_DAY_MS = 86_400_000
# A client that asks for the longest time allowed works it out on its own clock, which may be ahead.
_SKEW_MS = 30_000


def _in_milliseconds(given: object) -> int:
    if isinstance(given, int | float) and not isinstance(given, bool) and abs(given) < 2**53:
        return round(given)
    try:
        moment = datetime.fromisoformat(given if isinstance(given, str) else "")
    except ValueError:
        raise ValueError("expected a time such as 2030-06-01T18:00:00Z, or milliseconds since 1970") from None
    return (moment.replace(tzinfo=moment.tzinfo or UTC) - _EPOCH) // timedelta(milliseconds=1)


Moment = Annotated[
    int,
    PlainValidator(_in_milliseconds, json_schema_input_type=str | int),
    Field(description="ISO 8601 (UTC unless it says otherwise), or milliseconds since 1970."),
]


def check_keep_until(until: int | None, now: int, max_days: float) -> None:
    too_far = tr(
        "A session can be kept for at most {days:g} days. Save its venue to use it later.", days=max_days
    )
    check_ahead(until, now, max_days, RefusalCode.BAD_KEEP_UNTIL, too_far)


def check_ahead(moment: int | None, now: int, max_days: float, code: RefusalCode, too_far: str) -> None:
    """Raises a `Refusal` with that code if the moment has passed, or is more than `max_days` off."""
    if moment is not None and moment <= now:
        raise Refusal(code, tr("That time has passed. Choose a later one."))
    if moment is not None and moment - now > (max_ms := round(max_days * _DAY_MS)) + _SKEW_MS:
        raise Refusal(code, too_far, limitMs=max_ms)


def in_iso(moment: int | None) -> str | None:
    if moment is None:
        return None
    return (_EPOCH + timedelta(milliseconds=moment)).isoformat(timespec="milliseconds").replace("+00:00", "Z")
