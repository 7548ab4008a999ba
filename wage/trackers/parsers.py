"""Reading what the apps post.

Their speed is never read, since its unit varies, and nor is their id: the token says whose post it is.
"""

import json
import math
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any
from urllib.parse import parse_qsl

from wage.server.protocol.messages import Position
from wage.server.session.control.trackers import Report
from wage.typed_text import parse_number

MAX_POST_BYTES = 16 * 1024
"""A longer post is not read. A position takes a few hundred bytes."""

_WORST_ACCURACY = 40_000_000
# As seconds this is in the year 5138, and as milliseconds in 1973.
_FIRST_MILLISECOND = 1e11


def read_post(body: bytes, query: str = "") -> Report | None:
    """The fix in a post of any of the apps' forms, or None if it holds none.

    The form is told from the content, because a proxy or a script may well send the wrong Content-Type.
    """
    if len(body) > MAX_POST_BYTES or len(query) > MAX_POST_BYTES:
        return None
    try:
        text = body.decode(json.detect_encoding(body)).strip()
        if "{" in text:  # Traccar's JSON holds a query string, so damaged JSON must not be read as one.
            document = json.loads(text)
            return _owntracks(document) if "_type" in document else _traccar(document["location"])
        return _osmand(dict(parse_qsl(query) + parse_qsl(text)))
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return None


def _owntracks(message: Mapping[str, Any]) -> Report | None:
    if message["_type"] != "location":
        return None
    position = _position(message["lat"], message["lon"], message.get("acc"), message.get("cog"))
    return Report(position, _time(message.get("tst")), _time(message.get("created_at")))


def _traccar(location: Mapping[str, Any]) -> Report:
    at = location["coords"]
    position = _position(at["latitude"], at["longitude"], at.get("accuracy"), at.get("heading"))
    return Report(position, _time(location.get("timestamp")))


def _osmand(fields: Mapping[str, str]) -> Report | None:
    if fields.get("valid", "").lower() in ("false", "0"):
        return None
    # In its usual address, OsmAnd sends its accuracy in metres under the name `hdop`.
    accuracy, heading = (
        fields.get("accuracy", fields.get("hdop")),
        fields.get("bearing", fields.get("heading")),
    )
    return Report(_position(fields["lat"], fields["lon"], accuracy, heading), _time(fields.get("timestamp")))


def _position(lat: Any, lng: Any, accuracy: Any, heading: Any) -> Position:
    lat, lng = _number(lat), _number(lng)
    # 0, 0 is what a receiver says before it knows.
    if abs(lat) > 90 or abs(lng) > 180 or lat == lng == 0:
        raise ValueError("not a position")
    accuracy, heading = _known(accuracy), _known(heading)
    return Position(lat, lng, accuracy and min(accuracy, _WORST_ACCURACY), heading and heading % 360)


def _known(value: Any) -> float | None:
    """An iPhone says -1 for what it does not know."""
    return None if value in (None, "") or (number := _number(value)) < 0 else number


def _time(value: Any) -> float | None:
    """Seconds since 1970, from seconds, milliseconds or ISO 8601."""
    if value in (None, ""):
        return None
    if isinstance(value, str) and ":" in value:
        day, clock = value.strip()[:11], value.strip()[11:]
        # The plus sign of an offset becomes a space in a query string that was not escaped.
        moment = datetime.fromisoformat(day + clock.replace(" ", "+"))
        return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
    number = _number(value)
    return number / 1000 if number >= _FIRST_MILLISECOND else number


def _number(value: Any) -> float:
    # An app or a script that formats numbers in the phone's language sends 51,5001.
    number = parse_number(value) if isinstance(value, str) else float(value)
    if isinstance(value, bool) or not math.isfinite(number):
        raise ValueError("not a number")
    return number
