"""A recorded GPX track, resampled to one position a second."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from wage.geo import XY, Frame, rounded
from wage.geo.files import MAX_BYTES, Line, MapFileError, read_features

_MAX_SECONDS = 24 * 3600  # the rest of a longer track is left off
_UNTIMED_PACE = 1.4


def tracks_in(file: Path) -> list[list[XY]]:
    """Each segment by itself, in metres from the first point of the first. Raises `MapFileError`."""
    try:
        with file.open("rb") as opened:
            data = opened.read(MAX_BYTES + 1)
    except OSError as error:
        raise MapFileError(f"The file cannot be read: {error.strerror}.") from None
    lines = [feature for feature in read_features(data) if isinstance(feature, Line) and feature.positions]
    frame = Frame(*lines[0].positions[0]) if lines else None
    return [list(_each_second(line, frame)) for line in lines if frame]


def _each_second(line: Line, frame: Frame) -> Iterator[XY]:
    points = frame.all_to_local(np.array(line.positions))
    timed = _timed(line.times or [])
    if len(timed) >= 2:
        points, seconds = points[list(timed)], np.array(list(timed.values()))
    else:
        seconds = np.append(0, np.hypot(*np.diff(points, axis=0).T).cumsum() / _UNTIMED_PACE)
    clock = seconds[0] + np.arange(min(np.ceil(seconds[-1] - seconds[0]), _MAX_SECONDS) + 1)
    return map(
        rounded,
        np.interp(clock, seconds, points[:, 0]).tolist(),
        np.interp(clock, seconds, points[:, 1]).tolist(),
    )


def _timed(times: list[str | None]) -> dict[int, float]:
    """The seconds of each point whose time can be read and is later than the one before."""
    found: dict[int, float] = {}
    latest = -float("inf")
    for index, text in enumerate(times):
        try:
            moment = datetime.fromisoformat((text or "").strip())
        except ValueError:
            continue
        if (second := moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()) > latest:
            found[index] = latest = second
    return found
