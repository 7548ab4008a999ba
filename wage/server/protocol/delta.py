"""Delta encoding: a snapshot as its changes from the last one sent. The protocol's docs give the format."""

import math
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any

from wage.engine.state.scalars import deep_equal
from wage.engine.views.split_view import UNITS_PER_DEGREE
from wage.server.protocol import differences

# Each of these keys is sent as its index. Clients have the list too, so only append to it.
KEYS = (
    *("tick", "elapsedMs", "remainingMs", "you", "players", "items", "zones", "scoreboard", "position"),
    *("state", "color", "heading", "ageMs", "score", "rank", "objective", "navigation", "distanceMeters"),
    *("hud", "value", "offers", "targets", "prospects", "nearestId", "readyInMs", "claims", "lastFix"),
    *("id", "name", "label", "text", "verb", "code", "reason", "teamId"),
    *("stale", "atMs", "trail", "holds", "inventory", "turn", "turns", "round"),
    *("step", "stepLabel", "prompt", "playerIds", "waitingFor", "timeoutMs", "endsAtMs", "readyAtMs"),
    *("ownScore", "phaseInfo", "status", "route", "stages", "zoneIds", "closeCalls", "rangeMeters"),
    *("outline", "warps", "corners", "rings", "panels", "layers", "markers", "table"),
    *("nowMs", "teamStates", "max", "mode", "fixProblem"),
)
FIRST_KEYS = KEYS[:27]
"""The only ones that clients of `wage.changes` know. The changes after `LIST` are unknown to them too."""
WHOLE, GONE, EDIT, SHIFT, LIST, ROWS, SPLICE, DIFFERENCES, TENTHS = range(9)

Data = Mapping[str, Any]
Change = list[Any]

_ABSENT = object()
_CONTAINERS = {dict, list, tuple}


class DeltaEncoder:
    """Use one for all the snapshots of a moment. They share most parts, and it compares each part once."""

    _numbers: Mapping[str, int] = dict(zip(FIRST_KEYS, count()))

    def __init__(self) -> None:
        # Keyed by `id()` of the new part. The entry holds the part, so that its id cannot be reused.
        self._seen: dict[int, tuple[object, object, Change]] = {}

    def between(self, old: Data, new: Data) -> Change:
        """Each key that differs, followed by its change."""
        edits: Change = []
        numbers = self._numbers
        if old.keys() != new.keys():
            edits += (part for key in old if key not in new for part in (numbers.get(key, key), [GONE]))
            old = {**dict.fromkeys(new, _ABSENT), **old}
        for key, value in new.items():
            if (before := old[key]) is value:
                continue
            kind, change = type(value), value
            if kind is not type(before):
                if kind is list or kind is tuple:
                    change = [WHOLE, value]
            elif before == value and (not value or kind not in _CONTAINERS or deep_equal(before, value)):
                continue
            elif kind is dict:
                change = ("lat" in value and _shift(before, value)) or [EDIT, *self.between(before, value)]
            elif kind is list or kind is tuple:
                change = self._list_change(before, value)
            elif kind is float:
                change = self._float_change(value)
            edits += numbers.get(key, key), change
        return edits

    def _float_change(self, new: float) -> Change | float:
        return new

    def _list_change(self, old: Sequence[Any], new: Sequence[Any]) -> Change:
        seen = self._seen.get(id(new))
        if seen is None or seen[0] is not old:
            seen = self._seen[id(new)] = old, new, self._new_list_change(old, new)
        return seen[2]

    def _new_list_change(self, old: Sequence[Any], new: Sequence[Any]) -> Change:
        try:
            return self._entry_changes(old, new)
        except (AttributeError, TypeError):  # Not a list of maps after all.
            return [WHOLE, new]

    def _entry_changes(self, old: Sequence[Data], new: Sequence[Data]) -> Change:
        """Each new entry is paired with an old one by identity, or else by its `id`, or else by its index."""
        places, places_by_id = dict(zip(map(id, old), count())), None
        items: Change = list(map(places.get, map(id, new)))
        for place in [place for place, origin in enumerate(items) if origin is None]:
            entry = new[place]
            seen = self._seen.get(id(entry))
            if seen is None or (origin := places.get(id(seen[0]))) is None:
                places_by_id = places_by_id or {one.get("id", at): at for at, one in enumerate(old)}
                if (origin := places_by_id.get(entry.get("id", place))) is None:
                    items[place] = entry
                    continue
                seen = self._seen[id(entry)] = old[origin], entry, self.between(old[origin], entry)
            items[place] = [origin, *seen[2]] if seen[2] else origin
        return [LIST, *items]


def _shift(old: Data, new: Data) -> Change:
    """A move in whole units of about a centimetre, if that gives the new place exactly."""
    if not len(old) == len(new) == 2:
        return []
    try:
        lat, lng, old_lat, old_lng = new["lat"], new["lng"], old["lat"], old["lng"]
        north, east = round(lat * UNITS_PER_DEGREE), round(lng * UNITS_PER_DEGREE)
        old_north, old_east = round(old_lat * UNITS_PER_DEGREE), round(old_lng * UNITS_PER_DEGREE)
    except (KeyError, TypeError, ValueError, OverflowError):
        return []
    is_exact = (
        (north / UNITS_PER_DEGREE, east / UNITS_PER_DEGREE) == (lat, lng)
        and (old_north / UNITS_PER_DEGREE, old_east / UNITS_PER_DEGREE) == (old_lat, old_lng)
        and type(lat) is type(lng) is type(old_lat) is type(old_lng) is float
        and math.hypot(lat, lng, old_lat, old_lng) < 1000
    )
    return [SHIFT, north - old_north, east - old_east] if is_exact else []


def apply_delta(old: Data, edits: Change) -> dict[str, Any]:
    """The new snapshot, as a client rebuilds it. `old` is not changed."""
    new = dict(old)
    for name, change in zip(edits[::2], edits[1::2], strict=True):
        key = KEYS[name] if isinstance(name, int) else name
        if not isinstance(change, list):
            new[key] = change
        elif change[0] == GONE:
            del new[key]
        else:
            new[key] = _changed(old.get(key), *change)
    return new


def _changed(old: Any, how: int, *parts: Any) -> Any:
    if how == EDIT:
        return apply_delta(old, list(parts))
    if how == SHIFT:
        moves = zip(("lat", "lng"), parts, strict=True)
        return {key: (round(old[key] * UNITS_PER_DEGREE) + by) / UNITS_PER_DEGREE for key, by in moves}
    if how == LIST:
        return [
            old[one]
            if isinstance(one, int)
            else apply_delta(old[one[0]], one[1:])
            if isinstance(one, list)
            else one
            for one in parts
        ]
    if how == SPLICE:
        return _spliced(old, parts)
    if how == DIFFERENCES:
        return differences.unpack(old, parts[0])
    return parts[0] / 10 if how == TENTHS else parts[0]


def _spliced(old: list[Any], parts: Sequence[Any]) -> list[Any]:
    new: list[Any] = []
    for part in (rest := iter(parts)):
        if isinstance(part, list):
            new += part
        elif isinstance(then := next(rest), list):
            new.append(_changed(old[part] if old else {}, *then))
        else:
            new += old[part : part + then]
    return new
