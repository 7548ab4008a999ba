"""Turning a map's `{lat, lng}` positions into metres from its origin, before it is validated.

So a ruleset's document, and with it a journal, has one kind of position and one place on Earth.
"""

import math
from collections.abc import Iterator
from typing import Any

from wage.geo import Frame
from wage.ruleset.errors.problems import MAX_PROBLEMS, Problem, RulesetError, quoted
from wage.ruleset.errors.source_positions import MarkedDict, MarkedList, Route, locate

MAX_METERS_FROM_ORIGIN = 1_000_000

_POSITION_KEYS = ("center", "from", "to", "position", "at")
_LIMITS = {"lat": 90, "lng": 180}

LatLng = tuple[float, float]


def in_metres(source: dict[str, Any]) -> dict[str, Any]:
    """Without an `origin`, the map is given the middle of these positions. Raises `RulesetError`."""
    drawn = source.get("map")
    found = {route: one for route, one in _positions(drawn) if isinstance(one, dict) and _is_on_earth(one)}
    if not found:
        return source
    assert isinstance(drawn, dict)
    _raise_any([problem for route, one in found.items() for problem in _problems(drawn, route, one)])
    spots = {route: (one["lat"], one["lng"]) for route, one in found.items()}
    origin = drawn.get("origin") or dict(zip(_LIMITS, _median([*spots.values()]), strict=True))
    _raise_any([*_problems(drawn, ("origin",), origin)])
    frame = Frame(origin["lat"], origin["lng"])
    changes: dict[Any, Any] = {"origin": _Replacement(origin)}
    problems = []
    for route, spot in spots.items():
        x, y = frame.to_local(*spot)
        if not (meters := math.hypot(x, y)) <= MAX_METERS_FROM_ORIGIN:
            message = f"this is {meters / 1000:,.0f} km from the rest of the map; are lat and lng swapped?"
            problems.append(locate(drawn, route).problem(message))
        branch = changes
        for step in route[:-1]:
            branch = branch.setdefault(step, {})
        branch[route[-1]] = _Replacement({"x": x, "y": y})
    _raise_any(problems)
    converted: dict[str, Any] = _changed(source, {"map": changes})
    return converted


class _Replacement(dict[str, Any]):
    """A leaf in the tree of changes."""


def _is_on_earth(position: dict[str, Any]) -> bool:
    return any(key in position for key in _LIMITS)


def _positions(drawn: Any) -> Iterator[tuple[Route, Any]]:
    """Whatever stands where a map has a position."""
    parts = [*_shapes(drawn, ()), *_entries(drawn, (), "points"), *_entries(drawn, (), "annotations")]
    for route, part in parts:
        # An annotation may have any other key, so only those that are positions are looked at.
        yield from (((*route, key), part[key]) for key in _POSITION_KEYS if key in part)
        if route[-2] == "shapes":
            yield from (*_entries(part, route, "points"), *_entries(part, route, "vertices"))


def _shapes(parent: Any, route: Route) -> Iterator[tuple[Route, dict[str, Any]]]:
    for zone_route, zone in _entries(parent, route, "zones"):
        yield from _entries(zone, zone_route, "shapes")
        yield from _shapes(zone, zone_route)


def _entries(parent: Any, route: Route, key: str) -> list[tuple[Route, dict[str, Any]]]:
    entries = parent.get(key) if isinstance(parent, dict) else None
    listed = enumerate(entries if isinstance(entries, list) else ())
    return [((*route, key, index), entry) for index, entry in listed if isinstance(entry, dict)]


def _problems(drawn: dict[str, Any], route: Route, position: Any) -> Iterator[Problem]:
    if not isinstance(position, dict) or {key for key in position if not key.startswith("x-")} != {*_LIMITS}:
        yield locate(drawn, route).problem("a place on Earth has lat and lng, and nothing else")
        return
    for key, limit in _LIMITS.items():
        if type(degrees := position[key]) not in (int, float) or not abs(degrees) <= limit:
            message = f"{key} must be a number from -{limit} to {limit}, not {quoted(degrees)}"
            yield locate(drawn, (*route, key)).problem(message)


def _raise_any(problems: list[Problem]) -> None:
    if problems:
        raise RulesetError(problems[: MAX_PROBLEMS + 1])


def _median(spots: list[LatLng]) -> LatLng:
    """The median, so that one mistyped position is the one that gets the error."""
    first_lng, middle = spots[0][1], len(spots) // 2
    east = sorted(math.remainder(lng - first_lng, 360) for _, lng in spots)[middle]
    return sorted(lat for lat, _ in spots)[middle], round(math.remainder(first_lng + east, 360), 7)


def _changed(part: Any, changes: dict[Any, Any]) -> Any:
    """A copy with the changes, which keeps its source positions. Parts that do not change are shared."""
    if isinstance(changes, _Replacement):
        return dict(changes)
    copy: Any = type(part)(part.mark) if isinstance(part, MarkedDict | MarkedList) else type(part)()
    if isinstance(part, MarkedDict):
        copy.key_marks, copy.marks = (
            dict.fromkeys(changes, part.mark) | one for one in (part.key_marks, part.marks)
        )
    elif isinstance(part, MarkedList):
        copy.marks = list(part.marks)
    (copy.update if isinstance(part, dict) else copy.extend)(part)
    for step, below in changes.items():
        copy[step] = _changed(part.get(step) if isinstance(part, dict) else part[step], below)
    return copy
